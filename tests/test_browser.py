"""The browser tests can fail: the helper sees what they assert to be absent."""

pytest_plugins = ["browser"]


def test_errors_dialogs_and_requests_are_recorded(browse, tmp_path):
    (tmp_path / "clean.html").write_text("<p>Hello</p>")
    (tmp_path / "bad.html").write_text(
        "<img src='other.png'><script>console.error('logged'); alert('shown'); missing()</script>"
    )
    clean, bad = browse("clean.html"), browse("bad.html")
    assert clean.page.inner_text("p") == "Hello"
    assert clean.errors == clean.requests == []
    assert bad.requests == [(tmp_path / "other.png").as_uri()]
    assert {"logged", "dialog: shown", "missing is not defined"} <= set(bad.errors)
