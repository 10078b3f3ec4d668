"""Model-written sentences: one that the articles share, and two asides."""

import pytest

from summariser.budget import count_words

SENTENCES = {
    "ar": (
        "دمرت عاصفة قوية ميناء المدينة القديم خلال الليل.",
        "يبيع الخباز الخبز الطازج كل صباح للسياح.",
        "يلعب الأطفال الكرة في حديقة المدرسة الجديدة.",
    ),
    "cs": (
        "Silná bouře v noci zničila starý městský přístav.",
        "Pekař prodává turistům každé ráno čerstvý chléb.",
        "Děti hrají fotbal na zahradě nové školy.",
    ),
    "de": (
        "Ein schwerer Sturm zerstörte den alten Hafen der Stadt.",
        "Ein Bäcker verkauft jeden Morgen frisches Brot.",
        "Kinder spielen Fußball im Garten einer Schule.",
    ),
    "el": (
        "Ισχυρή καταιγίδα κατέστρεψε το παλιό λιμάνι της πόλης.",
        "Ο φούρναρης πουλάει φρέσκο ψωμί κάθε πρωί.",
        "Τα παιδιά παίζουν μπάλα στον κήπο του σχολείου.",
    ),
    "en": (
        "A heavy storm wrecked the old harbour of Ostwick.",
        "A baker sells fresh bread every morning.",
        "Children play football in a school garden.",
    ),
    "es": (
        "Una fuerte tormenta destruyó el viejo puerto de Ostwick.",
        "Un panadero vende pan fresco cada mañana.",
        "Los niños juegan al fútbol en un jardín.",
    ),
    "fr": (
        "Une forte tempête a détruit le vieux port d'Ostwick.",
        "Un boulanger vend du pain frais chaque matin.",
        "Des enfants jouent au ballon dans un jardin.",
    ),
    "he": (
        "סערה חזקה הרסה את הנמל הישן של העיר.",
        "האופה מוכר לחם טרי לתיירים בכל בוקר.",
        "ילדים משחקים כדורגל בגינה של בית הספר.",
    ),
    "hi": (
        "तेज़ तूफ़ान ने शहर का पुराना बंदरगाह नष्ट कर दिया।",
        "नानबाई हर सुबह पर्यटकों को ताज़ी रोटी बेचता है।",
        "बच्चे स्कूल के बगीचे में फ़ुटबॉल खेलते हैं।",
    ),
    "ru": (
        "Сильный шторм ночью разрушил старый порт города Оствик.",
        "Пекарь каждое утро продаёт туристам свежий хлеб.",
        "Дети играют в футбол в школьном саду.",
    ),
    "zh": (
        "一场强风暴在夜间摧毁了城市的旧港口。",
        "面包师每天早上向游客出售新鲜面包。",
        "孩子们喜欢到学校花园里踢足球。",
    ),
}


@pytest.mark.parametrize("method", ["default", "paper"])
@pytest.mark.parametrize("lang", SENTENCES)
def test_the_shared_sentence_is_the_summary(summarise, news, lang, method):
    shared, bread, ball = SENTENCES[lang]
    space = "" if lang == "zh" else " "
    articles = news(bread + space + shared, shared + space + ball, shared, lang=lang)
    summary = summarise(articles, words=count_words(shared) + 2, guided=True, method=method)
    assert (summary["lang"], summary["text"]) == (lang, shared)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", 0),
        ("two  words\n", 2),
        ("風暴摧毁港口。", 3),
        ("港 Ostwick 港", 3),
        ("พายุทำลายท่าเรือ", 4),
        ("폭풍이 왔다", 2),
    ],
)
def test_budget_of_scripts_without_spaces(text, words):
    assert count_words(text) == words
