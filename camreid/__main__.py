from camreid.cli.main import run

run()
