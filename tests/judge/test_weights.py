import pickle

import numpy as np
import pytest

from hearts_tutor import Deal, HeartsError, Judge, analyse, hint, whereabouts
from hearts_tutor.judge.holdings import lookups
from hearts_tutor.judge.weights import SHIPPED

VIEW = Deal.shuffled(3).view(0)


def saved(folder, **changes):
    with np.load(SHIPPED) as shipped:
        arrays = dict(shipped) | changes
    np.savez(folder / "other.npz", **{name: x for name, x in arrays.items() if x is not None})
    return folder / "other.npz"


def test_the_weights_are_small_and_hold_no_critic():
    assert SHIPPED.stat().st_size < 6_000_000
    with np.load(SHIPPED) as arrays:
        assert not any("critic" in name for name in arrays)


def test_other_weights_are_used_and_survive_pickling(tmp_path):
    assert hint(VIEW, judge=Judge.load(str(SHIPPED))) == hint(VIEW)
    with np.load(SHIPPED) as shipped:
        path = saved(tmp_path, pass_out=-shipped["pass_out"], guess_out=-shipped["guess_out"])
    contrary = pickle.loads(pickle.dumps(Judge.load(path)))
    assert analyse(VIEW, contrary)[0].cards == analyse(VIEW)[-1].cards
    playing = Deal.shuffled(3, "hold").play("2C").view(0)
    assert whereabouts(playing, contrary) != whereabouts(playing)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"inputs": None}, "for this version"),
        ({"inputs": 99}, "for this version"),
        ({"trunk2": None}, "missing or do not fit"),
        ({"curve_card_win": None}, "missing or do not fit"),
        ({"guess1": np.zeros((3, 3))}, "missing or do not fit"),
        ({"suit_bias": np.array([np.nan])}, "not numbers"),
        ({"suit": np.array(["text"])}, "not a file of weights"),
    ],
)
def test_weights_that_do_not_fit_are_refused(tmp_path, changes, message):
    with pytest.raises(HeartsError, match=message):
        Judge.load(saved(tmp_path, **changes))


def test_a_file_that_is_not_weights_is_refused(tmp_path):
    for content in (b"", b"Hearts", SHIPPED.read_bytes()[:5000]):
        (tmp_path / "w.npz").write_bytes(content)
        with pytest.raises(HeartsError, match="not a file of weights"):
            Judge.load(tmp_path / "w.npz")
    for path in (tmp_path / "absent.npz", tmp_path):
        with pytest.raises(HeartsError, match="Cannot read"):
            Judge.load(path)
    with pytest.raises(HeartsError, match="path"):
        Judge.load(None)


def test_every_pass_is_offered_once():
    (passes,) = lookups().all_passes(np.array([VIEW.hand.mask], np.int64)).tolist()
    assert len(set(passes)) == 286
    assert all(mask.bit_count() == 3 and mask & VIEW.hand.mask == mask for mask in passes)


@pytest.mark.parametrize("ask", [hint, analyse, whereabouts])
def test_a_path_in_place_of_a_judge_is_refused(ask):
    with pytest.raises(HeartsError, match=r"Judge\.load"):
        ask(Deal.shuffled(1).view(0), judge="weights.npz")
