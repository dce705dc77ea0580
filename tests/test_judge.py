import pytest

from helpers import SCENARIOS, cli, cli_json, flat, foot, save, script, shot

KNOWN = {"near_officer": False}


def dispute(name):
    return SCENARIOS / "disputes" / f"{name}.yaml"


def verdicts(ruling):
    return [claim["verdict"] for claim in ruling["claims"]]


@pytest.fixture
def judged(tmp_path):
    return lambda *actions, **options: cli_json("judge", save(tmp_path, script(*actions, **options)))


@pytest.mark.parametrize(
    ("name", "expected", "words"),
    [
        ("twelve-dice-with-a-marker", ["overruled", "upheld"], "must roll 6 dice, not 12"),
        ("volley-past-the-nearest", ["overruled", "upheld"], "the hussars stood nearer"),
        ("volley-from-open-order", ["overruled", "upheld"], "volley.formation, «Действие: залп»"),
        ("cover-counted-twice", ["upheld", "overruled"], "only the best cover counts"),
        ("missed-officer-test", ["open", "open"], "the officer test for the fusiliers was skipped"),
        ("forgotten-half-strength-marker", ["upheld", "overruled"], "a permanent marker"),
        ("broken-unit-fired", ["overruled", "upheld"], "must rally and may do nothing else"),
        ("broken-unit-never-rallied", [], "the turn ended without the rally"),
        ("activated-twice", ["overruled", "upheld"], "A supplement decides this: one activation a turn"),
        ("twelve-or-twelve-and-a-half", ["upheld", "open"], 'own facts (range: 12.5") the claim would be upheld'),
    ],
)
def test_the_usual_quarrels(name, expected, words):
    ruling = cli_json("judge", dispute(name))
    assert verdicts(ruling) == expected
    sheet = flat(cli("judge", dispute(name)).stdout)
    assert words in sheet
    assert ruling["fingerprint"][:12] in sheet
    assert ruling["fingerprint"] == cli_json("run", dispute(name), "--lang", "ru")["fingerprint"]


@pytest.mark.parametrize("name", ["broken-unit-fired", "broken-unit-never-rallied"])
def test_a_rally_that_is_still_owed_is_the_next_roll(name):
    # Two markers need an 8: 15 throws in 36.
    due = "Next to roll: the rally test for the musketeers, on two dice. It passes on 8 or more, a chance of 42%."
    assert due in flat(cli("judge", dispute(name)).stdout)


def test_a_rally_that_was_tried_is_not_owed(tmp_path):
    failed = save(tmp_path, script({"action": "rally", "dice": {"rally": 6}}, a={"markers": 2}))
    assert "Nothing remains to be rolled" in cli("judge", failed).stdout


def test_a_matter_that_the_book_decides_carries_no_supplement_warning():
    assert "A supplement decides" not in cli("judge", dispute("cover-counted-twice")).stdout


def test_an_inference_is_not_passed_off_as_the_books(tmp_path):
    horse = save(tmp_path, script(shot(4, "volley"), a={"type": "light-cavalry", "formation": "close"}))
    assert "Zalp's inference" in flat(cli("judge", horse).stdout)
    assert "inference" not in cli("judge", dispute("volley-from-open-order")).stdout


def test_a_ruling_on_stated_facts_is_firm(judged):
    assert judged(shot(4, dice={"order": 7, "morale": 12}, cover="none"))["turns_on"] == []


def test_only_what_changes_the_outcome_is_listed(judged):
    # 7 - 2 fails by one, so the officer matters. Light cover leaves one casualty, as does hard, which is not repeated.
    turns_on = judged(shot(4, dice={"order": 7, "morale": 7}))["turns_on"]
    assert [(each["id"], each["unit"], each["units"]["b"]["markers"]) for each in turns_on] == [
        ("cover", "b", 0),
        ("near_officer", "b", 0),
    ]


def test_another_reading_is_shown_with_its_outcome(judged):
    (other,) = judged({"action": "rally", "dice": {"rally": 2}}, a=KNOWN | {"markers": 1})["turns_on"]
    assert (other["id"], other["value"], other["result"]["rally"]) == ("rally-panic", "exactly-two", "fail")


@pytest.mark.parametrize("seed", [{}, {"seed": 1}])
def test_a_what_if_invents_no_dice(seed, tmp_path):
    claims = {"Red": {"casualties": 1, "facts": {"range": 12}}}
    path = save(tmp_path, script(shot(2, dice={"order": 7}, range=13, cover="none", claims=claims), **seed))
    (other,) = cli_json("judge", path)["turns_on"]
    assert (other["id"], other["status"], other["needs_roll"]) == ("range", "waiting", "morale")
    assert "That needs dice that nobody rolled" in flat(cli("judge", path).stdout)


def test_a_friend_assumed_far_is_a_what_if(judged):
    ruling = judged(shot(4, dice={"order": 7}, cover="none"), b={"models": 2}, others={"c": foot("blue")})
    assert [(each["id"], each["needs_roll"]) for each in ruling["turns_on"]] == [("near", "morale.c")]


def test_a_claim_is_overruled_on_what_is_settled_and_open_on_the_rest(judged):
    claims = {
        "A": {"casualties": 3, "morale": "fail"},
        "B": {"casualties": 2, "morale": "fail"},
        "C": {"casualties": 2},
    }
    assert verdicts(judged(shot(4, dice={}, claims=claims))) == ["overruled", "open", "upheld"]


def test_no_casualties_is_a_true_claim_about_a_shot_that_never_happened(judged):
    assert verdicts(judged(shot(4, range=19, claims={"A": {"casualties": 0}, "B": {"casualties": 2}}))) == [
        "upheld",
        "overruled",
    ]


def test_a_claim_beyond_the_point_where_play_stopped_is_open(judged):
    assert verdicts(judged(shot(4, range=19), shot(4, claims={"A": {"casualties": 2}}))) == ["open"]
