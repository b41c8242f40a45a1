"""`python -m tests.cli.test_docs` rewrites docs/cli.md."""

import os
import re
import shlex
from enum import Enum

import camreid
from camreid.cli.evaluate import DATASETS
from camreid.cli.main import command_line
from tests.conftest import REPOSITORY

REFERENCE = REPOSITORY / "docs" / "cli.md"
PREAMBLE = """# Commands

Results go to stdout; progress and notices go to stderr. The exit status is 0 on success (also when nobody
matches), 1 on a failure and 2 on wrong usage; `camreid status` gives 3 when something needs attention.
`camreid --install-completion` adds Tab completion to your shell. `python -m tests.cli.test_docs` generates this page.
"""


def sections(command, path):
    for name, child in getattr(command, "commands", {}).items():
        if name not in list(DATASETS)[1:]:
            yield from sections(child, f"{path} {'DATASET' if name in DATASETS else name}")
    if not hasattr(command, "commands"):
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        labels = {each.name: (each.metavar or each.name).upper() + "..." * (each.nargs < 0) for each in arguments}
        usage = "".join(f" {labels[each.name]}" if each.required else f" [{labels[each.name]}]" for each in arguments)
        purpose = (
            f"CMC and mAP on one of {', '.join(f'`{name}`' for name in DATASETS)}."
            if "DATASET" in path
            else command.help
        )
        yield f"\n## `{path}{usage}`\n\n{purpose}\n\n"
        yield f"```sh\n{command.epilog.removeprefix('Example: ')}\n```\n\n| | |\n|---|---|\n"
        for each in (each for each in command.params if not each.hidden):
            choices = ", ".join(type(each.default)) if isinstance(each.default, Enum) else ""
            label = (
                labels.get(each.name)
                or " ".join([", ".join(each.opts + each.secondary_opts), each.metavar or ""]).strip()
            )
            default = f" Default: {each.default}." if each.default is not None and each.default is not False else ""
            yield f"| `{label}` | {each.help}{f' One of {choices}.' if choices else ''}{default} |\n"


def reference():
    return PREAMBLE + "".join(sections(command_line(), "camreid"))


def test_the_command_reference_is_current():
    assert REFERENCE.read_text() == reference()


def parse(words):
    """Without running it."""
    command = command_line(words[0])
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    command.make_context("camreid", list(words))


def test_every_command_has_an_example_that_parses():
    examples = re.findall(r"```sh\ncamreid (.*)", reference())
    assert len(examples) == reference().count("\n## ")
    for each in examples:
        parse(shlex.split(each))


def test_the_shell_completes_commands(spawn):
    typed = {"_CAMREID_COMPLETE": "complete_bash", "COMP_WORDS": "camreid case ex", "COMP_CWORD": "2"}
    assert spawn("", env=os.environ | typed).communicate(timeout=60)[0].split() == ["export"]


def test_every_page_that_is_named_exists():
    for path in [REPOSITORY / "README.md", *REPOSITORY.glob("docs/*.md"), *REPOSITORY.glob("weights/*.md")]:
        for target in re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", path.read_text()):
            assert (path.parent / target).exists(), f"{path.name}: {target}"
    for path in REPOSITORY.glob("camreid/**/*.py"):
        assert all((REPOSITORY / page).exists() for page in re.findall(r"docs/[\w-]+\.md", path.read_text())), path


def test_every_name_in_the_python_manual_is_there():
    table = [line for line in (REPOSITORY / "docs" / "python.md").read_text().splitlines() if line.startswith("|")]
    names = set(re.findall(r"`(\w+)`", "".join(table))) | {"Store", "CamreidError", "SeveralPeopleError"}
    assert names == set(camreid.__all__) and all(callable(getattr(camreid, name)) for name in names)


if __name__ == "__main__":
    REFERENCE.write_text(reference())
