"""Turkish, in an article of Friday 19 March 2010."""

import pytest

TIMES = {
    "Depo dün gece saat 23.15 sıralarında yandı.": ["2010-03-18T23:15"],
    "Yol salı günü kapanmıştı, çarşamba günü açılacak.": ["2010-03-16", "2010-03-24"],
    "Yol bu perşembe açılacak.": ["2010-03-25"],
    "Köprü 2007 yılının kasım ayında yıkıldı.": ["2007-11"],
    "İHALE 5 NİSAN SALI GÜNÜ YAPILACAK": ["2010-04-05"],
    "Seçim 31 Haziran'da yapılacak.": [""],
    "Okullar Kurban Bayramı'nda kapalıydı.": [""],
    "Adam bir mahkeme tarafından 19 yıl önce aranmaya başlandı.": ["1991"],
    "Fabrika 1970'li yılların başında kuruldu.": ["197"],
    "Ocakta 1950 ton kömür vardı.": [],
    "Her geçen gün pazar payı artıyor.": [],
}
TOTALS = {
    "Minibüsün devrilmesi sonucu 3'ü çocuk 8 kişi öldü, 1'i ağır 6 kişi yaralandı.": {
        "dead": 8,
        "injured": 6,
    },
    "KAZADA ALTI İŞÇİ HAYATINI KAYBETTİ": {"dead": 6},
    "Depremde can kaybı 4 bini geçti, yaralı sayısı 7 bin 500 oldu.": {"dead": 4000, "injured": 7500},
    "Saldırıda 3 kişi öldü, 60’tan fazla kişi de yaralandı.": {"dead": 3, "injured": 60},
    "Saldırıda üç ABD askeri ve bir Afgan tercüman öldü.": {"dead": 4},
    "Kazada 1 polis memuru şehit oldu.": {"dead": 1},
    "El Kaide üyesi 4 kişi çatışmada öldürüldü.": {"dead": 4},
    "Valilik, 20 kişinin öldüğü iddiasını yalanladı, patlamada 3 kişinin yaralandığını açıkladı.": {
        "injured": 3
    },
    "Yangında 200 işçinin çalıştığı fabrikada 2 işçi öldü.": {"dead": 2},
    "Üç kişi tarafından dövülen Ali Kaya hastanede öldü.": {"dead": 1},
    "Kazada sürücü Mehmet K. (45) ile eşi Fatma K. olay yerinde öldü.": {"dead": 2},
    "Kazada 2 otomobile çarpan sürücü öldü.": {"dead": 1},
    "Saldırıda ölen ya da yaralanan olmazken çatı yandı.": {"dead": 0, "injured": 0},
    "Olası bir depremde 30 bin kişinin ölebileceği belirtildi.": {},
    "Saldırıda 20 kişinin öldüğü sanılıyordu.": {},
    "Her yıl kazalarda 4 bin kişi hayatını kaybediyor.": {},
    "Kazada 3 keçi öldü.": {},
    "Kazada 3 kişi ölümden döndü.": {},
    "Yangında dumandan etkilenen 9 kişi hastaneye kaldırıldı.": {"injured": 9, "affected": 9},
    "Selde 33 kişi kayıp, 400 bin kişi evlerini terk etmek zorunda kaldı.": {
        "missing": 33,
        "displaced": 400000,
    },
    "Saldırıda 7 sivilin öldüğü, 16'sının yaralandığı bildirildi.": {"dead": 7, "injured": 16},
    "Otomobilin çarptığı 2 yayadan biri öldü, diğeri yaralandı.": {"dead": 1, "injured": 1},
    "Selde kaybolan 2 kişiden birinin cesedi bulundu.": {"dead": 1},
    "Kazada sürücü Ali Y. ile yanındaki eşi Ayşe Y. ve çocukları Can Y. yaralandı.": {"injured": 3},
    "Polis ile çatışan 2 saldırgan öldürüldü.": {"dead": 2},
    "Sıcaklar nedeniyle ölen hacı adaylarının sayısı 1301'e ulaştı.": {"dead": 1301},
    "Verilere göre trafik kazalarında 6 bin 548 kişi hayatını kaybetti.": {},
    "Çatışmada 14 terörist etkisiz hale getirildi.": {},
}
NO_EVENTS = [
    "Ödülü Selin Okonjo ile Tayfun Demir paylaştı.",
    "İstifa, partide deprem etkisi yarattı.",
    "Tepkiler çığ gibi büyüdü.",
    "Takım transferde bombayı patlattı.",
    "Golden sonra tribünlerde adeta deprem oldu.",
    "Meteoroloji 12 il için sel ve fırtına uyarısı yaptı.",
    "Aşı, salgın yapabilecek virüsü tanıttı.",
    "Vekiller Meclis soruşturması açılmasını talep etti.",
    "Aşırı soğuklarda atkı takın.",
    "Seyirciler gülmekten öldü.",
]


@pytest.mark.parametrize("text", TIMES)
def test_time(analyse, text):
    analysis = analyse(text)
    assert [timex["val"] for timex in analysis.timexes] == TIMES[text]
    assert len(analysis.document.sentences) == 1


@pytest.mark.parametrize("text", TOTALS)
def test_totals(analyse, text):
    assert analyse(text).totals == TOTALS[text]


@pytest.mark.parametrize("text", NO_EVENTS)
def test_figures_of_speech_and_names_are_no_events(analyse, text):
    assert analyse(text).events == []


def test_a_cue_that_ends_its_clause_does_not_date_the_next(analyse):
    monday = analyse("Yol açılacak; pazartesi günü kaza oldu.").timexes[0]
    assert monday["val"] == "2010-03-15"


@pytest.mark.parametrize("name", ["İzmir", "İZMİR", "Izmir", "Irak", "IRAK", "Istanbul"])
def test_a_place_is_found_with_either_capital_i(analyse, name):
    entities = analyse(f"Heyet dün {name} yönüne gitti.").entities
    assert [entity["type"] for entity in entities] == ["place"]
