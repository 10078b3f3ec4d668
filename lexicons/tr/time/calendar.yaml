# With a capital, the name of a month takes its ending after an apostrophe.
paradigms:
  back_month: ["", {"(d|t)a(|n|ki) | (ı|u)n | a": {case: lower}}]
  front_month: ["", {"de(|n|ki) | (i|ü)n | e": {case: lower}}]
  possessed_ı: [ı(|na|nı|nın|nda|ndan|ndaki|ydı)]
  possessed_i: [i(|ne|ni|nin|nde|nden|ndeki|ydi)]
  possessed_u: [u(|na|nu|nun|nda|ndan|ndaki|ydu)]
  possessed_ü: [ü(|ne|nü|nün|nde|nden|ndeki|ydü|dür)]
  day: [gün<possessed_ü> | günkü]
  back_unit:
    - "(|y)(ı|a) | (|n)ın | da(|n|ki) | dır | lık | lığına |": {unit_form: one}
    - lar: {unit_form: many}
    - lar(da|daki|ın|a): {unit_form: many, needs_cue: true}
  front_unit:
    - "(|y)(i|ü|e) | (|n)(i|ü)n | (d|t)e(|n|ki) | (d|t)(i|ü)r | l(i|ü)k | l(iği|üğü)ne |": {unit_form: one}
    - ler: {unit_form: many}
    - ler(de|deki|in|e): {unit_form: many, needs_cue: true}

MONTH:
  - ocak<back_month>: {month: 1, needs_cue: true}
  - şubat<back_month>: {month: 2}
  - mart<back_month>: {month: 3}
  - nisan<back_month>: {month: 4}
  - mayıs<back_month>: {month: 5}
  - haziran<back_month>: {month: 6}
  - temmuz<back_month>: {month: 7}
  - ağustos<back_month>: {month: 8}
  - eylül<front_month>: {month: 9}
  - ekim<front_month>: {month: 10, needs_cue: true}
  - kasım<back_month>: {month: 11, needs_cue: true}
  - aralık<back_month>: {month: 12, needs_cue: true}
  - ekimde: {month: 10}
  - kasımda: {month: 11}
MONTH_ABBREVIATION:
  - Oca: {month: 1}
  - Şub: {month: 2}
  - Mar: {month: 3}
  - Nis: {month: 4}
  - May: {month: 5}
  - Haz: {month: 6}
  - Tem: {month: 7}
  - Ağu: {month: 8}
  - Eyl: {month: 9}
  - Eki: {month: 10}
  - Kas: {month: 11}
WEEKDAY:
  - pazartesi(|ye|den) | pazartesi <day>: {weekday: 1}
  - salı(|ya|dan) | salı <day>: {weekday: 2}
  - çarşamba(|ya|dan) | çarşamba <day>: {weekday: 3}
  - perşembe(|ye|den) | perşembe <day>: {weekday: 4}
  - cuma(|ya|dan) | cuma <day>: {weekday: 5}
  - cumartesi(|ye|den) | cumartesi <day>: {weekday: 6}
  - pazar <day>: {weekday: 7}
  - pazar: {weekday: 7, needs_cue: true}
WEEKEND:
  - (hafta son | haftason)<possessed_u>: {weekend: true}
SEASON:
  - ilkbahar(|da|ın|ında|a|dan) | bahar (aylarında | mevsiminde | ayında): {season: SP}
  - bahar(|da|ın|ı|ında|a): {season: SP, needs_cue: true}
  - yaz (aylarında | mevsiminde | sezonunda): {season: SU}
  - yaz(|ın|ı|ında|a|dan): {season: SU, needs_cue: true}
  - sonbahar(|da|ın|ı|ında|a|dan): {season: FA}
  - güz(|ün|ünde): {season: FA, needs_cue: true}
  - kış (aylarında | mevsiminde): {season: WI}
  - kış(|ın|ı|ında|a|tan): {season: WI, needs_cue: true}
DAY_PART:
  - sabah(|ı|ında|ına|ından|leyin|ki|a karşı) | sabah(ın) (erken) saatlerinde | sabah erken | şafak vakti: {day_part: MO}
  - öğle(|n|yin) | öğle(n) (saatlerinde | vakti): {day_part: MI}
  - öğleden sonra(|ki): {day_part: AF}
  - öğleden önce: {day_part: MO}
  - akşam(|ı|ında|ına|ından|ki|üstü|üzeri) | akşam (saatlerinde | üzeri | üstü): {day_part: EV}
  - gece(|si|sinde|sine|sinden|ki) | gece (geç) saatler(de|inde): {day_part: NI}
  - gündüz: {day_part: DT}
HOLIDAY:
  - yılbaşı (gecesi(|nde) | akşamı): {holiday: new_years_eve}
  - yılbaşı günü: {holiday: new_year}
  - Sevgililer Gün<possessed_ü>: {holiday: valentine}
  - (Dünya) Kadınlar Gün<possessed_ü>: {holiday: womens_day}
  - Nevruz (Bayramı) | Newroz: {holiday: nowruz}
  - (Ulusal Egemenlik ve) Çocuk Bayram<possessed_ı>: {holiday: turkish_childrens_day}
  - İşçi Bayram<possessed_ı> | Emek ve Dayanışma Günü: {holiday: may_day}
  - Anneler Gün<possessed_ü>: {holiday: mothers_day}
  - Gençlik ve Spor Bayram<possessed_ı>: {holiday: turkish_youth_day}
  - Babalar Gün<possessed_ü>: {holiday: fathers_day}
  - Zafer Bayram<possessed_ı>: {holiday: turkish_victory_day}
  - Cumhuriyet Bayram<possessed_ı>: {holiday: turkish_republic_day}
  - Cadılar Bayram<possessed_ı>: {holiday: halloween}
  - Öğretmenler Gün<possessed_ü>: {holiday: turkish_teachers_day}
  - Şükran Gün<possessed_ü>: {holiday: us_thanksgiving}
  - Noel arifesi(|nde): {holiday: christmas_eve}
  - Noel (günü): {holiday: christmas}
  - Paskalya: {holiday: easter_sunday}
  - (Ramazan | Şeker | Kurban) Bayram<possessed_ı>: {other_calendar: true}
ERA_BEFORE:
  - MÖ | M.Ö(.) | İÖ | İ.Ö. | milattan önce: {bc: true}
  - M.S(.) | İ.S. | milattan sonra
TIME_UNIT:
  - saniye<front_unit>: {time_unit: second}
  - dakika<back_unit> | dk: {time_unit: minute}
  - saat<front_unit>: {time_unit: hour}
  - gün<front_unit>: {time_unit: day}
  - hafta<back_unit>: {time_unit: week}
  - ay<back_unit>: {time_unit: month}
  - çeyre(k|kte|kteki|ği|ğin|ğinde|ğindeki|ğine|ğe): {time_unit: quarter, unit_form: one}
  - yıl<back_unit> | sene<front_unit>: {time_unit: year}
  - yüzyıl<back_unit> | yüzyıl(lar|larda|ında) | asır(|da|dır|lık) | asrın | yy: {time_unit: century}
  - binyıl<back_unit>: {time_unit: millennium}
