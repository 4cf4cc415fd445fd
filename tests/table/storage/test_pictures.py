"""Uploads of the same picture that overlap: it stays if any of them succeeds."""

from itertools import product

import pytest

from refrega.table.storage.pictures import Pictures, hash_of

PICTURE = b"a picture"


@pytest.mark.parametrize(("first_fails", "second_fails", "first_ends_first"), list(product((True, False), repeat=3)))
def test_a_new_picture_goes_only_if_every_upload_of_it_fails(tmp_path, first_fails, second_fails, first_ends_first):
    pictures = Pictures(tmp_path / "pictures", tmp_path / "spares")
    uploads = [(pictures.adding([PICTURE]), fails) for fails in (first_fails, second_fails)]
    for upload, _ in uploads:
        upload.__enter__()
    for upload, fails in uploads if first_ends_first else reversed(uploads):
        assert pictures.has(hash_of(PICTURE))
        upload.__exit__(*((ValueError, ValueError(), None) if fails else (None, None, None)))
    assert pictures.has(hash_of(PICTURE)) != (first_fails and second_fails)


def test_a_failed_upload_leaves_a_picture_that_was_there_before(tmp_path):
    pictures = Pictures(tmp_path / "pictures", tmp_path / "spares")
    name = pictures.put(PICTURE)
    with pytest.raises(ValueError, match="refused"), pictures.adding([PICTURE]):
        raise ValueError("refused")
    assert pictures.has(name)
