"""The class page, set work and the teacher's own exercises."""

import csv
import io

import msgspec
import pytest

from hearts_tutor import Cards, Deal, HeartsError, bot, position
from hearts_tutor.bots import play_out
from hearts_tutor.classroom import Classroom, reports
from hearts_tutor.classroom.work import Results, Work, places
from hearts_tutor.classroom.written import Written
from hearts_tutor.course import LESSONS, find, judged, steps_of
from hearts_tutor.pages.ask.page import AskPage
from hearts_tutor.pages.authoring.contract import Accept, FollowJudge, Open, Save
from hearts_tutor.pages.authoring.page import AuthoringPage
from hearts_tutor.pages.exercise.contract import Give
from hearts_tutor.pages.exercise.page import ExercisePage
from hearts_tutor.pages.member.contract import Leave
from hearts_tutor.pages.member.page import MemberPage
from hearts_tutor.pages.review.page import ReviewPage
from hearts_tutor.pages.shared.forms import Fill
from hearts_tutor.pages.table.contract import Advance, AskHint, Move
from hearts_tutor.pages.teacher import page as class_page
from hearts_tutor.pages.teacher.contract import (
    Assign,
    Choose,
    DownloadCsv,
    Go,
    Refresh,
    Remove,
    Rename,
)
from hearts_tutor.pages.teacher.page import ClassPage
from hearts_tutor.pages.work.contract import GoOn
from hearts_tutor.pages.work.page import ClassWorkPage
from hearts_tutor.progress import Answer

# The Q♠ fits under the K♠, and any other spade is far worse.
VIEW = position("5C JC 3S 4S 9S QS 2D 8D KD 4H 7H JH", played="2C 9C TC AC 7S 8S KS")


def answer(learner, *items, correct=True, kind="exercise"):
    for item in items:
        learner.context.store.add_answer(Answer(kind, item, "rules", correct))


def assign(teacher, *chosen, **typed):
    page = teacher.open(ClassPage, search="?tab=work")
    for event in [*(Fill(*each) for each in typed.items()), *(Choose(id, True) for id in chosen)]:
        page.send(event)
    assert page.send(Assign()).error is None
    return page.snapshot.view.current[0].id


def tasks(learner):
    return [(task.title, task.note) for task in learner.open(MemberPage).snapshot.tasks]


def play(page, player, moves=99):
    name = page.snapshot.showing
    table = page.page.children[name]
    while moves and not table.round.scored:
        view, moves = table.round.view, moves - 1
        if not view.my_turn:
            page.send(Advance(), name)
        else:
            cards = [player.choose_card(view)] if view.play else player.choose_pass(view)
            assert page.send(Move([card.code for card in cards]), name).error is None


@pytest.mark.parametrize("make", [ClassPage, lambda context: AuthoringPage(context, lambda: VIEW)])
def test_a_learner_cannot_make_the_teachers_pages(ann, make):
    with pytest.raises(HeartsError, match="Only the teacher"):
        make(ann.context)


def test_the_class_page_follows_each_learners_lessons(teacher, ann, bo):
    page = teacher.open(ClassPage)
    answer(ann, *LESSONS[0].exercise_ids, LESSONS[1].exercise_ids[0])
    answer(bo, LESSONS[0].exercise_ids[0], kind="teacher")
    view = page.send(Refresh()).shown.snapshot.view
    assert [row.solved[:2] for row in view.rows] == [[LESSONS[0].length, 1], [0, 0]]
    assert [lesson.done for lesson in view.lessons[:2]] == [1, 0]


def test_an_unchanged_store_is_not_read_again_and_a_backlog_comes_in_parts(
    teacher, ann, bo, monkeypatch
):
    answer(ann, "scoring-1")
    answer(bo, "scoring-1")
    monkeypatch.setattr(class_page, "READING_SECONDS", -1)
    page = ClassPage(teacher.context)
    assert [page.snapshot().is_behind for _ in range(2)] == [True, False]
    monkeypatch.setattr(reports, "_report", None)
    assert [row.solved[1] for row in ClassPage(teacher.context).snapshot().view.rows] == [1, 1]


def test_the_most_missed_question_goes_on_the_projector_and_is_nobodys_progress(teacher, ann, bo):
    for learner in (ann, bo):
        answer(learner, "ducking-2", correct=False)
        answer(learner, "ducking-2", "ducking-3")
    answer(ann, "ducking-1", correct=False)
    answer(bo, "ducking-1")
    page = teacher.open(ClassPage, search="?tab=questions")
    assert [(it.question.id, it.tally) for it in page.snapshot.view.missed] == [
        ("ducking-2", "2 of 2 got it wrong"),
        ("ducking-1", "1 of 2 got it wrong"),
    ]
    assert page.send(Go("questions", "ducking-2")).shown.snapshot.view.following == "ducking-1"
    card = page.page.children["ducking-2"].sitting.step.view.legal_cards[0]
    page.send(Give(card.code), "ducking-2")
    again = teacher.open(ClassPage, search="?tab=questions&id=ducking-2")
    assert again.page.children["ducking-2"].verdict
    assert teacher.context.store.is_new()


def test_a_learner_is_renamed_and_removed_and_put_back(teacher, ann, bo):
    page = teacher.open(ClassPage, search="?id=ann")
    page.send(Fill("nickname", "bo"))
    assert "already called" in page.send(Rename()).error
    page.send(Fill("nickname", "Annie"))
    page.send(Rename())
    assert len(page.send(Remove("learner", "ann", undo=False)).shown.snapshot.view.rows) == 1
    page.send(Remove("learner", "ann", undo=True))
    assert ann.open(MemberPage).snapshot.nickname == "Annie"


def test_nicknames_stay_text_in_the_spreadsheet(teacher, browser):
    for number, nickname in enumerate(["=1+1", "@A1", "-2", "007", 'Zoë, "Z"; x']):
        browser(str(number)).join(nickname)
    assign(teacher, kind="deals", title="+cup")
    file = teacher.open(ClassPage).send(DownloadCsv()).download.content
    heading, *rows = csv.reader(io.StringIO(file.decode("utf-8-sig")))
    assert [row[0] for row in rows] == ["'-2", "'007", "'=1+1", "'@A1", 'Zoë, "Z"; x']
    assert heading[-1] == "Work: +cup: score"


def test_a_set_lesson_is_on_the_home_page_until_it_is_withdrawn(teacher, ann):
    answer(ann, "scoring-1")
    id = assign(teacher, lesson="02-scoring")
    set_for_her = [("Lesson 2: Scoring", f"1 of {LESSONS[1].length} solved")]
    assert tasks(ann) == set_for_her
    teacher.open(ClassPage).send(Remove("work", id, undo=False))
    assert tasks(ann) == []
    teacher.open(ClassPage).send(Remove("work", id, undo=True))
    assert tasks(ann) == set_for_her


def test_no_two_things_that_are_set_look_alike(teacher, ann):
    for kind in ("lesson", "deals", "deals", "lesson"):
        assign(teacher, kind=kind)
    titles = [title for title, _ in tasks(ann)]
    assert titles == ["Lesson 1: Your first hand", "4 deals (2)", "4 deals"]


def test_set_exercises_must_be_done_afresh(teacher, ann):
    answer(ann, "ducking-1")
    assign(teacher, "ducking-1", kind="exercises", title="Again")
    assert tasks(ann) == [("Again", "0 of 1 solved")]


def test_an_exercise_is_made_checked_set_and_answered_apart_from_the_course(teacher, ann):
    making = teacher.open(AuthoringPage, lambda: VIEW)
    making.send(Open(True))
    assert making.snapshot.form.verdict == "The judge agrees. It accepts the Q♠."
    making.send(Accept("QS", False))
    assert "at least one" in making.send(Save()).error
    assert "3♠ is accepted" in making.send(Accept("3S", True)).shown.snapshot.form.faults[0]
    for event in (FollowJudge(), Fill("question", "Which spade?"), Save(), Save()):
        making.send(event)
    page = teacher.open(ClassPage, search=making.snapshot.form.class_page.partition("?")[2])
    (choice,) = page.snapshot.view.choices
    id = assign(teacher, choice.question.id)

    work = ann.open(ClassWorkPage, id)
    assert work.send(GoOn()).error == "Finish this one first."
    work.send(Give("QS"), work.snapshot.showing)
    assert work.send(GoOn()).shown.snapshot.ending == "You have solved it."
    store = ann.context.store
    assert (store.solved(), store.solved("teacher")) == (set(), {choice.question.id})
    assert page.send(Refresh()).shown.snapshot.view.current[0].tally == "1 of 1 done"


def test_only_the_teachers_review_offers_it_and_a_reload_keeps_the_draft(teacher, ann):
    deal = play_out(Deal.shuffled(1), [bot("steady")] * 4)
    assert not ann.open(ReviewPage, deal).frame.shown.children
    review = teacher.open(ReviewPage, deal)
    review.change(lambda: setattr(review.page, "place", 0))
    review.send(Open(True), "authoring")
    review.send(Fill("question", "Which th"), "authoring")
    form = teacher.open(ReviewPage, deal).frame.shown.children["authoring"].snapshot.form
    assert (form.fields[0].value, form.faults, form.answers) == ("Which th", [], [])


def test_ask_offers_it_once_there_is_a_position(teacher):
    empty, asked = teacher.open(AskPage), teacher.open(AskPage, VIEW)
    offers = [page.frame.shown.children["authoring"].snapshot.is_offered for page in (empty, asked)]
    assert offers == [False, True]


def test_everyone_plays_the_same_deal_once_and_unaided(teacher, ann, bo):
    id = assign(teacher, kind="deals", deals="1")
    anns, bos = (learner.open(ClassWorkPage, id) for learner in (ann, bo))
    assert anns.frame.shown.children == bos.frame.shown.children
    assert anns.send(AskHint(), "step-0").shown.children["step-0"].snapshot.help.hint is None
    play(anns, bot("sharp"), moves=9)
    reloaded = ann.open(ClassWorkPage, id)
    assert reloaded.page.children["step-0"].round.deal == anns.page.children["step-0"].round.deal
    play(reloaded, bot("sharp"))
    play(bos, bot("beginner"))

    (hand,) = ann.context.store.hands()
    Classroom(*ann.where).workbook.add_result(id, "ann", 0, score=-1, lost=0)
    board = teacher.open(ClassPage, search=f"?tab=work&id={id}").snapshot.view
    assert (board.rows[0].nickname, board.rows[0].score) == ("Ann", str(hand.scores[0]))
    ending = bos.send(GoOn()).shown.snapshot.ending
    assert "Of 2 learners" in ending
    assert "Ann" not in str(bos.frame)


def test_a_moon_does_not_tie_with_a_clean_hand(teacher, ann, monkeypatch):
    suits = [Cards(f"{rank}{suit}" for rank in "23456789TJQKA") for suit in "CDSH"]
    monkeypatch.setattr(Work, "deal", lambda *_: Deal(suits, passing="hold"))
    id = assign(teacher, kind="deals", deals="1")
    play(ann.open(ClassWorkPage, id), bot("steady"))
    board = teacher.open(ClassPage, search=f"?tab=work&id={id}").snapshot.view
    assert board.rows[0].score == "−26" and "A moon counts" in board.note


def test_nobody_sees_the_deals_without_the_teacher_knowing(teacher, ann, browser):
    id, stranger = assign(teacher, kind="deals"), browser("private window")
    assert not stranger.open(ClassWorkPage, id).frame.shown.children
    stranger.join("Zed")
    assert stranger.open(ClassWorkPage, id).frame.shown.children["step-0"].snapshot.code is None
    assert teacher.open(ClassWorkPage, id).frame.shown.children
    board = teacher.open(ClassPage, search=f"?tab=work&id={id}")
    assert board.snapshot.view.note.startswith("Still playing: Zed.")
    stranger.open(MemberPage).send(Leave())
    assert board.send(Refresh()).shown.snapshot.view.note.startswith("1 learner saw these cards")


def test_leaving_and_joining_again_does_not_start_a_deal_afresh(teacher, ann):
    id = assign(teacher, kind="deals")
    play(begun := ann.open(ClassWorkPage, id), bot("steady"), moves=9)
    ann.open(MemberPage).send(Leave())
    assert "join the class" in ann.open(ClassWorkPage, id).send(GoOn()).shown.snapshot.ending
    ann.join("Ann")
    assert ann.open(ClassWorkPage, id).frame.shown.children == begun.frame.shown.children


def test_every_kind_of_exercise_is_kept_whole():
    for exercise in (find(id) for lesson in LESSONS for id in lesson.exercise_ids):
        kept = msgspec.json.decode(msgspec.json.encode(Written.of(exercise)), type=Written)
        assert steps_of(kept.made(exercise.id)) == steps_of(exercise)


def test_a_notebooks_exercise_goes_on_the_projector_and_can_be_set(teacher, ann):
    mine = judged("ducking-1", VIEW, "Which spade?")  # a teacher may use one of the course's ids
    ann.context.classroom.workbook.keep_written(mine)
    ann.open(ExercisePage, mine).send(Give("3S"))
    page = teacher.open(ClassPage, search="?tab=questions")
    question = page.snapshot.view.missed[0].question
    assert question.text == "Which spade?"
    page.send(Go("questions", question.id))
    assert page.page.children[question.id].sitting.exercise == mine
    work = ann.open(ClassWorkPage, assign(teacher, question.id, kind="exercises", title="Again"))
    work.send(Give("QS"), work.snapshot.showing)
    assert tasks(ann) == [("Again", "1 of 1 solved")]


def test_the_board_ranks_skill_apart_from_luck():
    results = {
        "lucky": Results((0, 0), (4.0, 2.0)),
        "skilful": Results((13, 4), (0.5, 0.0)),
        "as skilful": Results((9, 0), (0.0, 0.5)),
        "unfinished": Results((0,), (0.0,)),
    }
    ranked = places(Work("deals", "Cup", deals=2), results)
    assert ranked == {"lucky": (3, 1), "skilful": (1, 3), "as skilful": (1, 2)}
