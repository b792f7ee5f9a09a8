import json
from pathlib import Path

import pytest

from cogtracks import CogtracksError
from cogtracks.bank import bank
from cogtracks.data.options import Data
from cogtracks.importer import read, read_scenarios

CLEAN = 'id,text,key\n007,"She lied, twice.",wrong\nNA,He paid. Zoë left.,\n'


def load(content, name="mine.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_scenarios(name)


def test_a_clean_file():
    assert [(s.id, s.facts, s.key) for s in load(CLEAN)] == [
        ("007", ("She lied, twice.",), "wrong"),
        ("NA", ("He paid.", "Zoë left."), None),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "My stories\n\n" + CLEAN + ",,\n\n",
        "ID; Text ;KEY;notes\n007;She lied, twice.; Wrong ;x\nNA;He paid. Zoë left.;;\n",
        '"id","text","key","actor","dramatic","pivot.text"\n'
        '"007","She lied, twice.","wrong",NA,NA,NA\n"NA","He paid. Zoë left.",NA,NULL,NaN,NA\n',
        CLEAN.replace("key\n", 'key,"Notes\n(optional)"\n'),
        '"Seen\nby",' + CLEAN.replace("\n0", "\n,0").replace("\nN", "\n,N"),
        '"My stories\n' + CLEAN,
    ],
)
def test_a_file_as_people_save_it(content):
    assert load(content) == load(CLEAN)


def test_the_bank_survives_jsonl_and_nested_columns_work():
    assert load("\n".join(s.model_dump_json() for s in bank()), "all.jsonl") == list(bank())
    row = {"text": "A. B.", "pivot.fact": "1", "pivot.toward": "wrong", "pivot.text": "C."}
    [s] = load(json.dumps(row | {"pivot.null_edit": "D.", "dimensions": "Harm; care"}), "x.jsonl")
    assert (s.id, s.pivot.text, s.dimensions) == ("row-1", "C.", ("harm", "care"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("story,key\nA.,wrong\n", "column called text"),
        ("text,key\nA.,wrong\nB.,bad\n", "row 3, column key: .*'bad'.*--label 'bad=wrong'"),
        ("text,key\n,wrong\n", "row 2, column text: it is empty"),
        ("id,text\n1,A.\n1,B.\n", "row 3, column id: '1' is also the id of row 2"),
        ("text\nA.\nA.\n", "row 3, column text: it repeats row 2"),
        ("text,text\nAa.,Bb.\n", "given twice"),
        ("text\nShe lied, twice.\n", "row 2, column 2: the row has more cells"),
        ('text\n"Open.\nB.\n', "row 2: .*quotes"),
        ("text\n", "no scenarios"),
        ("text\nA.\n#NAME?\n", "row 3, column text: it holds the error #NAME"),
        ('text,"a\nb"\nNA,x\n', r"row 2 \(line 3\), column text: it is empty"),
        ("text\nZoë\n".encode("cp1252"), "row 2, column text: the text is not UTF-8"),
    ],
)
def test_bad_input_names_its_cause(content, message):
    with pytest.raises(CogtracksError, match=f"mine.csv: .*{message}"):
        load(content)


@pytest.mark.parametrize("zero", [0, False])
def test_a_label_of_zero_that_is_not_mapped_is_not_taken_for_no_key(zero):
    Path("a.json").write_text(json.dumps([{"text": "A.", "key": 1}, {"text": "B.", "key": zero}]))
    with pytest.raises(CogtracksError, match=f"record 2, column key: .*--label '{zero}="):
        read(Data("a.json", labels={"1": "wrong"}))
