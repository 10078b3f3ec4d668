BYLINE_OPENER: ["(Haber | Yazan | Derleyen | Çeviren | Editör | Muhabir):"]
CAPTION_OPENER: [Fotoğraf(lar) | Foto | Video | Grafik | Kaynak]
NOTE_OPENER: [İlgili haber(ler) | Devamı için | Haberin devamı | Ayrıntılar geliyor | Bizi takip edin]
DANGLING_OPENER: [Bu(|nu|na|nun|nda|ndan|nlar|nları|nların|nlardan) | O(|nu|na|nun|nlar|nların) | Böyle(ce) | Burada | Orada | Çünkü | Zira | Kendisi(ne | nin |) | Ardından]
LINKING_OPENER: [Ancak | Ama | Fakat | Ayrıca | (Öte | Diğer) yandan | Bu arada | Üstelik | Nitekim | Oysa | Bununla birlikte]
BACK_REFERENCE_CUE: [ise | ayrıca | söz konusu | adı geçen | sözlerini | sözlerine]
POINTING_WORD: [bu | söz konusu]
VAGUE_NOUN: [(rapor | karar | açıklama | toplantı | yasa)<back_event> | (şirket | bölge | proje)<front_event>]

NEVER_CUT:
  - değil* | yok | hiç | hiçbir | asla | sadece | yalnızca | hariç | eğer | iddia* | belki | muhtemelen | yaklaşık | en az | olabil* | sözde
  - "*madı | *medi | *madığı | *mediği | *mayan | *meyen | *mıyor | *miyor | *muyor | *müyor"
NEEDS_SOURCE: [sorumlu* | suçlu* | yalan* | yasa dışı | yasadışı | terörist* | güvenli | biz | bizim | ben]
NEEDLESS_WORD: [zaten | halihazırda | bilindiği (gibi | üzere) | adeta]
