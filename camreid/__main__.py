from camreid.cli.main import main

main()
