"""Arabic, in an article of Friday 19 March 2010."""

from itertools import pairwise

import pytest

from extraction import load_rules

TIMES = {
    "وصلوا مساءَ أمسِ الأولِ الأربعاء.": ["2010-03-17TEV"],
    "وصلوا فى ٥ ابريل/ نيسان ٢٠٠٩ وغادروا بعد ثلاثة أيام.": ["2009-04-05", "2009-04-08"],
    "ستبدأ المحاكمة في 12 كانون الثاني.": ["2011-01-12"],
    "سيصل الوفد بعد يومين.": ["2010-03-21"],
    "تفتح المدارس في 5 جويلية المقبل.": ["2010-07-05"],
    "صدر القرار يوم الأحد 28 ربيع الأول 1431هـ الموافق 14 مارس 2010.": ["", "2010-03-14"],
    "أغلق المكتب في 31 حزيران.": [""],
    "التقى المدير العام الحالي نحو 2000 عامل.": [],
    "الضحية (17 عاماً) وأخوه البالغ من العمر عامين.": [],
}
TOTALS = {
    "أدى انفجار سيارة مفخخة إلى مقتل شخصين وإصابة تسعة آخرين، ثلاثة منهم في حالة حرجة.": {
        "dead": 2,
        "injured": 9,
    },
    "قُتِلَ خمسةٌ وعشرون شخصاً وجُرِحَ ٤٠ في انفجار.": {"dead": 25, "injured": 40},
    "وأسفر الزلزال عن مقتـــل ألفي شخص وتشريد 200،000 آخرين.": {"dead": 2000, "homeless": 200000},
    "قتل مسلحان ستة جنود في كمين.": {"dead": 6},
    "قتل مسلحان في كمين.": {"dead": 2},
    "قتل ثلاثة جنود «أمريكيين» ومترجم في انفجار.": {"dead": 4},
    "قتلت قوات الأمن 14 من عناصر التنظيم في اشتباكات عنيفة.": {"dead": 14},
    "قتيلان وجريح في تصادم قطارين": {"dead": 2, "injured": 1},
    "قتل 30 شخصاً معظمهم من الأطفال، وأصيب 12 في الحريق.": {"dead": 30, "injured": 12},
    "قتل ما بين 20 و30 شخصاً في الغارة.": {"dead": 20},
    "لم يؤد الحريق الذي شب أمس إلى مقتل أي شخص.": {"dead": 0},
    "نفت الوزارة مقتل 20 جندياً في الانفجار.": {},
    "قد يؤدي الإعصار إلى مقتل 500 شخص.": {},
    "هدد الخاطفون بقتل أربعة عمال.": {},
    "أسفر الزلزال عن نفوق 40 بقرة وغرق 30 منزلاً.": {},
    "حكمت المحكمة بإعدام خمسة متهمين.": {},
    "نددت المنظمة بإعدام القاصرين.": {},
    "قتل رجل وزوجته وأطفالهما الثلاثة في قصف مدفعي على ريف إدلب.": {"dead": 5},
    "ذكر التلفزيون الرسمي أن الطائرة كانت تقل 176 شخصا لقوا جميعا حتفهم عند تحطمها.": {"dead": 176},
    "أعلن الجيش مقتل اثنين من جنوده وإصابة ثالث بجروح خطيرة في معارك عنيفة.": {"dead": 2, "injured": 1},
    "لقيت سيدة مصرعها وأصيب طفلاها في حادث دهس بالرياض.": {"dead": 1, "injured": 2},
    "قضت عائلة من ستة أفراد في غارة على دير البلح.": {"dead": 6},
    "أفاد المرصد بأن 19 مدنيا، بينهم ستة أطفال، قضوا جراء غارات روسية.": {"dead": 19},
    "قتل طيار ومساعده في سقوط طائرة تدريب.": {"dead": 2},
    "قضى 7 أطفال في حريق التهم دارا للأيتام، فيما تم إنقاذ 20 آخرين.": {"dead": 7, "rescued": 20},
    "فقد الفريق ثلاثة لاعبين بسبب الإصابة قبل المباراة الحاسمة.": {},
    "أودى حادث سير مروع بحياة أسرة كاملة مكونة من 5 أفراد.": {"dead": 5},
    "فقد 30 مهاجرا بعد انقلاب زورقهم، وجرى إنقاذ 17.": {"missing": 30, "rescued": 17},
    "هددت الجماعة بإعدام الرهائن الثلاثة ما لم تدفع الفدية.": {},
    "قتلت الشرطة مسلحا بعد أن أصاب شخصين بسكين.": {"dead": 1, "injured": 2},
    "تشير التقديرات إلى أن زلزالا كهذا سيقتل 90 ألف شخص.": {},
}


@pytest.mark.parametrize("text", TIMES)
def test_time(analyse, text):
    assert [timex["val"] for timex in analyse(text).timexes] == TIMES[text]


@pytest.mark.parametrize("text", TOTALS)
def test_totals(analyse, text):
    assert analyse(text).totals == TOTALS[text]


def test_a_simile_is_no_event(analyse):
    assert not analyse("كان الوضع أشبه بحدوث زلزال.").events


def test_names_are_found_behind_clitics_and_in_any_spelling(analyse):
    entities = analyse("وصلت الوفود من ايران ومصر للعراق، وبينها الوفد الامريكى.").entities
    assert [entity["country"] for entity in entities] == ["IR", "EG", "IQ", "US"]


def test_no_entry_parts_a_word_that_another_keeps_whole():
    """Such an entry could never match, since a word that is listed is not cut."""
    rules = load_rules("ar")
    entries = [form.split() for form in rules.program["forms"]]
    whole = {word for words in entries for word in words}
    uncut = {m.words[0] for m in rules.read(" ".join(whole)).matches("ANY")}
    clitics = set(rules.settings["text"]["prefixes"])
    assert not {a + b for words in entries for a, b in pairwise(words) if a in clitics} & uncut


def test_each_incident_of_a_round_up_keeps_its_type_and_place(analyse):
    text = "قصفت المدفعية أحياء في حمص، وانفجرت سيارة مفخخة في دمشق، بينما شنت الطائرات غارات في حلب."
    found = {(event["type"], event["slots"]["place"][0]["text"]) for event in analyse(text).events}
    assert found == {("shelling", "حمص"), ("bombing", "دمشق"), ("air_attack", "حلب")}


@pytest.mark.parametrize(
    ("place", "country"), [("نيالا", "SD"), ("الحوطة", "YE"), ("خاركيف", "UA"), ("صور", "LB")]
)
def test_places_in_the_news(analyse, place, country):
    [entity] = analyse(f"وقع الحادث في {place}.").entities
    assert (entity["text"], entity["country"]) == (place, country)
