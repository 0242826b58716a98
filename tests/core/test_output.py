import errno
import os

import pytest

from birdsaway.core.output import replace_file


def test_a_write_that_fails_leaves_the_earlier_file_and_nothing_else(tmp_path):
    def parts():
        yield "new" * 10_000
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "post.md"
    path.write_text("old")
    with pytest.raises(OSError, match="No space"):
        replace_file(path, parts())
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="needs modes and links")
def test_a_replaced_file_keeps_its_mode_and_the_links_to_it(tmp_path):
    path, link = tmp_path / "post.md", tmp_path / "latest.md"
    path.touch(mode=0o600)
    link.symlink_to(path)
    replace_file(link, "né\n")
    assert path.read_bytes() == "né\n".encode()
    assert path.stat().st_mode & 0o777 == 0o600
