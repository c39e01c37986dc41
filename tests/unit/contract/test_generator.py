import shutil
from pathlib import Path

import pytest

from tools.generate import messages, output, python_source
from tools.generate.contract import ContractError, read_contract


def build(protos: Path, definitions: str) -> dict[Path, bytes]:
    source = protos / "landlord/v1/toy.proto"
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_text(f'syntax = "proto3";\npackage landlord.v1;\n{definitions}\n')
    shutil.copy(output.ROOT / "proto/landlord/v1/limits.proto", source.parent)
    return messages.build(protos, read_contract(protos))


def test_the_same_contract_gives_the_same_files() -> None:
    protos = output.ROOT / "proto"
    assert messages.build(protos, read_contract(protos)) == messages.build(protos, read_contract(protos))


def test_a_comment_of_any_length_reaches_the_struct_whole(tmp_path: Path) -> None:
    comment = r'A "long" comment, with a \ in it. ' * 8 + '"The end"'
    files = build(tmp_path, f"// {comment}\nmessage Toy {{\n// {comment}\nint32 size = 1;\n}}")
    module: dict[str, type] = {}
    exec(files[Path("toy.py")], module)
    assert str(module["Toy"].__doc__).split() == comment.split()
    assert module["Toy"].__annotations__["size"].__metadata__[0].description == comment


@pytest.mark.parametrize(
    ("definitions", "cause"),
    [
        ("message Toy { int32 from = 1; }", "Toy.from: the name is taken"),
        ("message Toy { bytes bytes = 1; }", "Toy.bytes: the name is taken"),
        ("message Toy { fixed64 size = 1; }", "TYPE_FIXED64 is not supported"),
        ("message Toy { map<string, int32> sizes = 1; }", "maps and nested types"),
        ("message Toy { optional Toy next = 1; }", "cannot hold itself"),
        ("message A {} message Toy { int32 id = 1; oneof type { A a = 2; } }", "the whole of its message"),
        ("message Toy { oneof type { int32 a = 1; } }", "needs a message of its own"),
        ("message A { string type = 1; } message Toy { oneof type { A a = 1; } }", "taken by the tag"),
        ("message A {} message B { oneof type { A a = 1; } } message C { oneof type { A b = 1; } }", "tagged both"),
        ("message Toy { Missing part = 1; }", '"Missing" is not defined'),
    ],
)
def test_what_has_no_json_form_is_refused_by_name(tmp_path: Path, definitions: str, cause: str) -> None:
    with pytest.raises(ContractError, match=cause):
        build(tmp_path, definitions)


def test_only_missing_changed_and_leftover_files_are_stale(tmp_path: Path) -> None:
    old, new = f"{python_source.HEADER}\nold".encode(), f"{python_source.HEADER}\nnew".encode()
    for name, content in {"same.py": new, "changed.py": old, "leftover.py": old, "by_hand.py": b""}.items():
        (tmp_path / name).write_bytes(content)
    fresh = {Path(name): new for name in ("same.py", "changed.py", "missing.py")}

    stale = messages.stale(tmp_path, fresh)
    assert stale == [Path("changed.py"), Path("leftover.py"), Path("missing.py")]

    for path in stale:
        output.refresh(tmp_path / path, fresh.get(path))
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["by_hand", "changed", "missing", "same"]
    assert messages.stale(tmp_path, fresh) == []
