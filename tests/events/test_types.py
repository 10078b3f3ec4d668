"""The type and the details of the main event."""

import pytest

TYPES = {
    "attack": "Gunmen killed five traders.",
    "shooting": "A minister was shot dead outside his home.",
    "stabbing": "A student was stabbed at a bus stop.",
    "assault": "A referee was beaten up after the match.",
    "assassination": "The governor was assassinated on Monday.",
    "execution": "The militants beheaded two captives.",
    "sexual_violence": "A nurse was raped on her way home.",
    "arson": "Vandals set fire to a school.",
    "bombing": "A roadside bomb exploded beside a market.",
    "suicide_bombing": "A man blew himself up at a checkpoint.",
    "grenade_attack": "A grenade was thrown into a bar and exploded.",
    "air_attack": "Warplanes bombed the port.",
    "shelling": "Mortar fire killed two farmers.",
    "armed_clash": "Troops clashed with rebels near the border.",
    "chemical_attack": "A sarin attack killed 40 people.",
    "territory_capture": "Government forces recaptured the town.",
    "kidnapping": "Two engineers were abducted from their camp.",
    "hijacking": "Hijackers seized an airliner.",
    "hostage_release": "The hostages were freed on Monday.",
    "protest": "Nurses marched to demand better pay.",
    "strike": "Dockers went on strike.",
    "crackdown": "Police fired tear gas at protesters.",
    "riot": "The protest turned violent.",
    "mob_violence": "A mob lynched a suspected thief.",
    "looting": "Shops were looted overnight.",
    "coup": "Officers staged a military coup.",
    "earthquake": "A strong quake shook the capital.",
    "tsunami": "A tsunami swept the coast.",
    "volcanic_eruption": "The volcano erupted at dawn.",
    "landslide": "A mudslide buried ten homes.",
    "avalanche": "An avalanche hit the resort.",
    "flood": "The river burst its banks.",
    "storm": "A tornado flattened the village.",
    "wildfire": "A forest fire is spreading.",
    "drought": "The drought has ruined the harvest.",
    "extreme_temperature": "A heat wave killed 30 people.",
    "fire": "A fire killed three people.",
    "explosion": "A gas explosion wrecked a bakery.",
    "structure_collapse": "A footbridge collapsed into the river.",
    "industrial_accident": "A mine explosion trapped 20 workers.",
    "displacement": "Some 9,000 people fled their homes.",
    "famine": "Famine has gripped the north.",
    "road_accident": "A bus carrying pilgrims plunged into a ravine.",
    "rail_accident": "Two trains collided outside the station.",
    "air_crash": "A helicopter went down in fog.",
    "shipwreck": "Two ships collided in the strait.",
    "stampede": "A stampede killed 14 fans.",
    "outbreak": "Measles cases have doubled.",
    "poisoning": "Bootleg liquor has killed 20 people.",
    "product_recall": "The maker recalled 90,000 heaters.",
    "robbery": "A bank was robbed at noon.",
    "trafficking": "The ring smuggled cocaine in fruit crates.",
    "fraud": "The treasurer embezzled the funds.",
    "arrest": "Police detained two men.",
    "seizure": "Customs officers seized 40 kilos of heroin.",
    "investigation": "Prosecutors opened an inquiry.",
    "charge": "A banker was indicted on Monday.",
    "trial": "The banker pleaded not guilty.",
    "verdict": "The jury acquitted the banker.",
    "pollution": "An oil spill has fouled the beaches.",
    "resource_threat": "Poaching has halved the herd.",
}


@pytest.mark.parametrize(("name", "text"), TYPES.items(), ids=TYPES)
def test_every_type_is_found(read, name, text):
    assert read(text).events[0]["type"] == name


@pytest.mark.parametrize(
    "text",
    [
        "She won by a landslide and was met with a storm of applause.",
        "He suffered a heart attack during the photo shoot.",
        "The stock market crashed.",
        "The Rovers have beaten United twice.",
        "The tariffs hurt local workers.",
        "A tsunami warning was lifted.",
    ],
)
def test_figures_of_speech_are_no_events(read, text):
    assert read(text).events == []


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Rebels shot dead a judge.", "reported"),
        ("Suspected rebels shot dead a judge.", "suspected"),
        ("Rebels allegedly shot dead a judge.", "suspected"),
        ("A judge was shot dead, and police blamed the killing on rebels.", "suspected"),
        ("A judge was shot dead. Rebels claimed responsibility.", "claimed"),
    ],
)
def test_a_suspect_is_never_plainly_the_perpetrator(read, text, status):
    assert {filler["status"] for filler in read(text).events[0]["slots"]["perpetrator"]} == {status}


def test_the_place_and_date_are_not_the_datelines(read):
    event = read("NAIROBI, March 19 (Wire) -- A bomb killed two people in Mombasa on Tuesday.").events[0]
    assert (event["slots"]["place"][0]["text"], event["date"]) == ("Mombasa", "2010-03-16")


@pytest.mark.parametrize(
    "text",
    [
        "NAIROBI, March 19 (Wire) -- A bomb killed two people in Mombasa.",
        "A bomb killed two people, police said on Friday.",
        "The mayor of the city on Friday spoke at length and condemned the shooting.",
        "A gunman killed five people at a hall where a fair opens next July.",
    ],
)
def test_no_date_is_borrowed(read, text):
    assert read(text).events[0]["date"] is None


def test_a_name_is_no_weapon(read):
    assert "weapon" not in read("Two men were killed in Baton Rouge.").events[0]["slots"]
