# Generated from word counts in news by tools/count_common_words.py --size 16000. Make changes in another file.
COMMON_WORD:
  - >-
    abi | ablası | abone | abonelerin | abonelik | abonesi | acaba | acele | acemi | acil | acilen | acı | acılar |
    acıların | acımasız | adalet | adaleti | adaletin | adam | adama | adamdı | adamlar | adamları | adamların |
    adamlarına | adamlarını | adamlarının | adamı | adamın | adamının | adamıydı | adapte | aday | adaya | adaylar |
    adaylara | adayları | adayların | adaylarına | adaylarından | adaylarını | adaylarının | adaylık | adaylığı |
    adaylığına | adaylığını | adayı | adayımız | adayın | adayına | adayını | adayının | adede | adedi | adet |
    adeta | adetleri | adetlik | adil | adlandırılan | adları | adli | adliye | adlı | adres | adrese | adresi |
    adresinde | adresinden | adresine | adresini | adreslerini | adı | adıdır | adım | adıma | adımda | adımlar |
    adımlara | adımlarla | adımları | adımların | adımlarını | adımı | adımın | adına | adında | adındaki | adından
    | adını | adının | adıyla | af | afet | agresif | ahlak | ahlaki | ahşap | aile | ailede | aileden | aileler |
    ailelere | aileleri | ailelerin | ailelerine | ailelerinin | aileleriyle | ailem | ailenin | ailesi | ailesinde
    | ailesinden | ailesine | ailesini | ailesinin | ailesiyle | aileye | ait | ajanslarının | akabinde | akademi |
    akademik | akademisyen | akademisyenler | akan | akaryakıt | akciğer | akciğerlerin | akla | aklı | aklıma |
    aklına | aklında | aklını | akraba | akredite | akrilik | aksaklık | aksesuar | aksesuarları | aksi | aksine |
    aktaran | aktararak | aktardı | aktardığı | aktarma | aktarılacak | aktarılan | aktarıldı | aktarıldığı |
    aktarılması | aktarılırken | aktarılıyor | aktarım | aktarımı | aktarıyor | aktif | aktive | aktivite |
    aktiviteler | aktivitelerde | aktivitelerine | aktivitelerini | aktivitenin | aktivitesini | aktör | aktörler |
    aktörlerin | aktörlerinden | akut | akıcı | akıl | akılla | akıllara | akıllarda | akıllı | akım | akımının |
    akın | akıntısı | akıyor | akış | akışı | akışını | akşam | akşamları | akşamı | al | alabilecek | alabilecekler
    | alabilecekleri | alabileceği | alabileceğini | alabilen | alabilir | alabiliyor | alabilmek | alabilmesi |
    alacak | alacaklar | alacakları | alacaklarını | alacaktır | alacağı | alacağımız | alacağına | alacağını |
    alacağız | alakalı | alakası | alalım | alamadı | alamadık | alamadıklarını | alamama | alamayan | alamaz |
    alamazlar | alamıyor | alamıyoruz | alan | alana | alanda | alandaki | alandan | alanla | alanlar | alanlara |
    alanlarda | alanlardan | alanları | alanların | alanlarına | alanlarında | alanlarındaki | alanlarını |
    alanlarının | alanı | alanın | alanına | alanında | alanındaki | alanını | alanının | alarak | alayım | albüm |
    albümde | albümleri | albümleriyle | albümü | albümün | albümünü | albümünün | albümüyle | aldı | aldık |
    aldıkları | aldıklarını | aldıktan | aldılar | aldım | aldınız | aldırmadan | aldığı | aldığım | aldığımız |
    aldığımızda | aldığına | aldığında | aldığını | aldığınız | alem | alemi | aleminin | alenen | alerjik | alet |
    aleyhine | alfabetik | algı | algılayarak | algınlığı | algısı | algıya | alkol | alkollü | alkış | alkışladı |
    alkışlandı | alkışlarla | alma | almadan | almadı | almadım | almadığı | almadığını | almak | almakla | almakta
    | almaktadır | almaktan | almaları | almalarını | almalı | almalıdır | almamak | almaması | almamız | almanın |
    almanız | alması | almasına | almasında | almasını | almasının | almasıyla | almaya | almayacak | almayan |
    almayı | almayın | almıyor | almıyorum | almış | almıştı | almıştık | almıştır | alsalar | alsın | alsınlar |
    alt | alternatif | alternatifi | alternatifleri | altta | altyapı | altyapının | altyapısı | altyapısına |
    altyapısında | altyapısını | altüst | altı | altın | altına | altıncı | altında | altındadır | altındaki |
    altından | altını | alçak | alüminyum | alıcı | alıcıya | alım | alımları | alımı | alımına | alımını | alımının
    | alın | alınabildiğini | alınabileceğini | alınabilir | alınabiliyor | alınacak | alınacağı | alınacağını |
    alınamayan | alınan | alınarak | alınca | alındı | alındıktan | alındığı | alındığında | alındığını | alınma |
    alınmadan | alınmadı | alınmadığı | alınmak | alınmaktadır | alınmalı | alınmalıdır | alınmaması | alınması |
    alınmasına | alınmasını | alınmasının | alınmasıyla | alınmaya | alınmayan | alınmazsa | alınmış | alınmıştı |
    alınmıştır | alınıp | alınır | alınırsa | alınıyor | alıp | alır | alırken | alırsa | alırım | alırız | alıyor |
    alıyordu | alıyorlar | alıyorsunuz | alıyorum | alıyoruz | alış | alışkanlık | alışkanlıklar | alışkanlıklardan
    | alışkanlıkları | alışkanlıklarını | alışkanlıklarının | alışkanlığı | alışkanlığını | alışmaları | alıştırıcı
    | alışveriş | alışverişi | alışverişinde | alışık | ama | amacı | amacım | amacımız | amacın | amacına | amacını
    | amacının | amacıyla | amatör | amaç | amaçla | amaçlanıyor | amaçlarla | amaçları | amaçlayan | amaçlı |
    amaçlıyor | amaçlıyoruz | ambalaj | ambulans | ameliyat | ameliyata | ameliyathane | ameliyatla | ameliyatlar |
    ameliyatlara | ameliyatlardan | ameliyatları | ameliyatların | ameliyatlarının | ameliyatsız | ameliyatta |
    ameliyattan | ameliyatı | ameliyatın | ameliyatında | ameliyatından | ameliyatının | amiral | amp | an | ana |
    anadilde | anahtar | anahtarı | analist | analiz | analizler | analizleri | analizlerin | anatomik | anayasa |
    anayasada | anayasadaki | anayasal | anayasanın | anayasaya | anayasayı | ancak | and | anda | andaki | andan |
    anemi | anestezi | ani | aniden | animasyon | anket | anketi | anketler | anki | anksiyete | anladıklarını |
    anladım | anladığını | anlam | anlama | anlamadım | anlamak | anlamakta | anlamanın | anlaması | anlamaya |
    anlamda | anlamlar | anlamlı | anlamsız | anlamı | anlamına | anlamında | anlamını | anlamıyla | anlar | anlara
    | anlarda | anları | anlatacak | anlatan | anlatarak | anlatmak | anlatmaya | anlattı | anlattıklarını |
    anlattığı | anlattığını | anlatılacak | anlatılan | anlatıldı | anlatıldığı | anlatılması | anlatılıyor |
    anlatım | anlatıp | anlatır | anlatırken | anlatıyor | anlatıyoruz | anlayabilmek | anlayan | anlayış | anlayışa
    | anlayışla | anlayışlı | anlayışı | anlayışın | anlayışına | anlayışından | anlayışını | anlayışının |
    anlayışıyla | anlaşan | anlaşarak | anlaşma | anlaşmadan | anlaşmalar | anlaşmalı | anlaşmanın | anlaşması |
    anlaşmasına | anlaşmasının | anlaşmaya | anlaştı | anlaştık | anlaştıklarını | anlaştığı | anlaşılabilir |
    anlaşılacağı | anlaşılan | anlaşıldı | anlaşıldığı | anlaşılmaktadır | anlaşılmalıdır | anlaşılması | anlaşılır
    | anlaşılıyor | anlaşıp | anlaşıyor | anlık | anma | anne | anneler | annelerin | annelik | annem | annemin |
    annenin | annesi | annesinin | anonim | anons | anormal | ant | anti | antibiyotik | antibiyotiklerin | antik |
    antioksidan | antren | antrenman | antrenör | anı | anılacak | anılan | anıları | anılarımız | anılarını |
    anıldı | anılıyor | anımsatan | anımsatarak | anımsattı | anında | anısına | anıt | anıyorum | anıyoruz | apar |
    ara | araba | arabadan | arabalar | arabanın | araca | aracı | aracılık | aracılığı | aracılığıyla | aracın |
    aracına | aracının | arada | aradan | aradayız | aradım | aradığı | aradığını | araları | aralarında |
    aralarındaki | aralıklarla | aralıklı | aralıksız | aralığı | aralığında | aralığındaki | arama | aramak |
    aramalarda | aramaları | aramaya | aramayı | aramıza | aramızda | aramızdaki | aramızdan | aranacak | aranan |
    arası | arasına | arasında | arasındadır | arasındaki | arasından | arasındaydı | arasını | araya | arayacak |
    arayan | arayarak | arayla | arayüzle | arayüzü | arayıp | arayış | arayışlara | arayışları | arayışlarına |
    arayışlarını | arayışı | arayışında | arazi | arazide | arazilerinin | araç | araçla | araçlar | araçlara |
    araçlarda | araçlarla | araçları | araçların | araçlarından | araçlarının | araçlık | araçta | araştıran |
    araştırarak | araştırma | araştırmacılar | araştırmacıları | araştırmacıların | araştırmada | araştırmadan |
    araştırmalar | araştırmalara | araştırmalarda | araştırmaları | araştırmaların | araştırmalarını |
    araştırmalarının | araştırmanın | araştırması | araştırmasına | araştırmasının | araştırmaya | araştırmayla |
    araştırmayı | araştırılması | arda | ardı | ardına | ardında | ardındaki | ardından | arenada | aritmetiği |
    arka | arkadaki | arkadan | arkadaş | arkadaşlar | arkadaşlarla | arkadaşları | arkadaşlarım | arkadaşlarıma |
    arkadaşlarımdan | arkadaşlarımla | arkadaşlarımı | arkadaşlarımın | arkadaşlarımız | arkadaşlarımıza |
    arkadaşlarımızla | arkadaşlarımızın | arkadaşların | arkadaşlarına | arkadaşlarını | arkadaşlarının |
    arkadaşlarıyla | arkadaşlık | arkadaşı | arkadaşım | arkadaşımız | arkadaşımızın | arkadaşın | arkadaşının |
    arkadaşıyla | arkası | arkasına | arkasında | arkasındaki | arkasından | arkaya | arkeolojik | armağan | armut |
    aroma | arpa | arsa | art | artacak | artacaktır | artacağını | artan | artar | artarak | artarken | artistik |
    artma | artmakta | artmaktadır | artması | artmasına | artmasında | artmasını | artmasının | artmasıyla |
    artmaya | artmış | arttı | arttıkça | arttıran | arttırarak | arttırdı | arttırdığını | arttırma | arttırmak |
    arttırmaktadır | arttırmayı | arttırılması | arttırır | arttığı | arttığına | arttığını | artı | artık |
    artırabileceğini | artıracak | artıracaktır | artıracağı | artıracağını | artıran | artırarak | artırdı |
    artırdığı | artırdığını | artırmada | artırmak | artırmakta | artırması | artırmasının | artırmaya | artırılarak
    | artırılması | artırılmasına | artırımı | artırımının | artırır | artırıyor | artıyor | artış | artışa |
    artışla | artışlar | artışlarının | artışı | artışın | artışına | artışında | artışından | artışını | artışının
    | artışıyla | arz | arzu | arzusu | arındırılmış | arınma | arıyor | arşiv | arşivinden | asansörle | asgari |
    asist | asistan | asistlik | asit | asitleri | asitli | asker | askere | askeri | askerin | askerler |
    askerlerin | askerlik | askıya | asla | asli | aslına | aslında | astronomik | astronot | astım | asıl | asıldı
    | asıllı | asılsız | at | atacak | atacağı | atacağız | ataklarla | atama | atan | atanan | atandı | atanlardan
    | atanması | atar | atarak | atarken | atarız | atağa | ateş | ateşi | ateşkese | ateşle | ateşli | atlama |
    atlattı | atlayan | atma | atmak | atmanın | atması | atmasını | atmaya | atmosfer | atmosferde | atmosferi |
    atmosferinde | atmosferine | atmış | atmıştı | atmıştır | atom | attı | attık | attıkları | attıklarını |
    attılar | attım | attığı | attığımız | attığını | atölye | atölyesi | atık | atıl | atılacak | atılan | atıldı |
    atıldığı | atılması | atılmasını | atılmış | atılmıştı | atılmıştır | atılı | atılıyor | atın | atıp | atıyor |
    atış | avantaj | avantajlar | avantajları | avantajlarını | avantajlı | avantajı | avantajını | avro | avronun |
    avukat | avukatları | avukatı | avuç | ay | aya | ayak | ayakkabı | ayakla | ayaklar | ayaklarda | ayakları |
    ayaklı | ayakta | ayaktaydım | ayar | ayarlaması | ayarlanmış | ayarlar | ayarı | ayağa | ayağı | ayağın |
    ayağından | ayağının | ayda | aydan | aydınlatma | aydınlık | aydır | aykırı | aylar | aylarca | aylarda |
    aylardır | ayları | aylarına | aylarında | aylarını | aylarının | aylık | aylıkken | ayna | aynası | aynen |
    aynı | ayran | ayrı | ayrıca | ayrılacak | ayrılacağı | ayrılacağını | ayrılan | ayrılarak | ayrıldı |
    ayrıldıktan | ayrıldım | ayrıldığı | ayrıldığını | ayrılmak | ayrılması | ayrılmasının | ayrılmayacağıma |
    ayrılmayı | ayrılmaz | ayrılmış | ayrılmıştır | ayrılık | ayrılıp | ayrılırken | ayrılıyor | ayrılığı | ayrım |
    ayrımcılık | ayrıntıları | ayrıntılarını | ayrıntılı | ayı | ayın | ayına | ayında | ayındaki | ayından | ayını
    | ayının | ayıp | ayırabiliriz | ayıran | ayırarak | ayırdı | ayırdığı | ayırdığını | ayırmak | ayırt | ayıyla |
    az | aza | azalacak | azalan | azalarak | azaldı | azaldığı | azaldığını | azalma | azalmadan | azalmanın |
    azalması | azalmasına | azalmaya | azalmış | azalmıştır | azaltacak | azaltan | azaltma | azaltmak | azaltmakta
    | azalttığı | azalttığına | azalttığını | azaltılması | azaltılmasına | azaltın | azaltır | azaltıyor | azalır |
    azalırken | azalıyor | azalış | azalışla | azami | azar | azdır | azlığı | azmi | azından | azınlık | aç |
    açabilecek | açabileceği | açabileceğini | açabilir | açabiliyor | açacak | açacaklarını | açacaktır | açacağı |
    açacağını | açacağız | açan | açar | açarak | açarken | açlık | açlıktan | açlığın | açma | açmadan | açmak |
    açmaktadır | açması | açmasına | açmaya | açmayı | açmış | açmıştı | açtı | açtık | açtıkları | açtıklarını |
    açtıktan | açtılar | açtım | açtığı | açtığımız | açtığını | açıcı | açıdan | açık | açıkladı | açıkladığı |
    açıkladığını | açıklama | açıklamada | açıklamak | açıklamalar | açıklamalara | açıklamalarda | açıklamalarla |
    açıklamaları | açıklamaların | açıklamalarına | açıklamalarında | açıklamalarından | açıklamalarını |
    açıklamalarının | açıklamalarıyla | açıklamanın | açıklaması | açıklamasına | açıklamasında | açıklamasını |
    açıklamasının | açıklamaya | açıklamayla | açıklamayı | açıklamıştı | açıklanacak | açıklanan | açıklandı |
    açıklandığı | açıklanması | açıklanmasına | açıklanmasını | açıklanmayan | açıklanmıştı | açıklar | açıklarken |
    açıklarlar | açıklayacağını | açıklayan | açıklık | açıklıyor | açıklığı | açıkta | açıktır | açıkça | açıkçası
    | açılacak | açılacağını | açılan | açılarak | açıları | açıldı | açıldıktan | açıldığı | açıldığında |
    açıldığını | açılma | açılmak | açılması | açılmasına | açılmasını | açılmasıyla | açılmaya | açılmış | açılır |
    açılırken | açılıyor | açılış | açılışta | açılışı | açılışına | açılışında | açılışından | açılışını | açımdan
    | açın | açıp | açısı | açısından | açısını | açısıyla | açıyor | açıyoruz | açığa | açığı | açığın | açığına |
    açığını | açığız | ağ | ağaç | ağaçlar | ağaçlarının | ağladı | ağlar | ağları | ağlarına | ağlıyor | ağrı |
    ağrılar | ağrıları | ağrıların | ağrılarının | ağrılı | ağrının | ağrınız | ağrısı | ağrısına | ağrısının |
    ağrısız | ağza | ağzı | ağzına | ağzından | ağzını | ağı | ağın | ağına | ağını | ağır | ağırdır | ağırladı |
    ağırlamaya | ağırlayacak | ağırlayan | ağırlık | ağırlıklı | ağırlıyor | ağırlığı | ağırlığında | ağırlığını |
    ağırlığının | ağız | ağızda | ağızdaki | ağızdan | aşama | aşamada | aşamadan | aşamaları | aşamalarında |
    aşaması | aşamasına | aşamasında | aşamasından | aşamasının | aşamaya | aşan | aşarak | aşağı | aşağıda |
    aşağıdaki | aşağıya | aşikar | aşikardır | aşk | aşkı | aşkın | aşmak | aşması | aşmış | aştı | aştığını | aşı |
    aşık | aşılama | aşılar | aşıları | aşıların | aşılarının | aşılması | aşılmıştır | aşının | aşıp | aşırı |
    aşısı | aşısının | baba | babalar | babalara | babaları | babalarımızın | babaların | babam | babamın | babanın
    | babası | babasının | babasıyla | bacak | bacaklarda | bacaklarında | bacaklarını | bacaklarınızı | bacağı |
    badem | bahar | baharatlı | baharın | bahseden | bahsediliyor | bahsediyor | bahsediyoruz | bahsetti |
    bahsettiğimiz | bahsi | bahçesi | bahçesinde | bahçesinden | bahçesine | bahçesinin | bahçeye | bak | bakacak |
    bakacağız | bakalım | bakan | bakanla | bakanlar | bakanlardan | bakanları | bakanların | bakanlık | bakanlığın
    | bakanın | bakarak | bakarsak | bakarsanız | bakarız | bakma | bakmak | bakmamız | bakması | bakmaya | bakmayın
    | bakmıyor | baksınlar | bakteri | bakteriler | bakterilerin | baktık | baktıklarını | baktım | baktığı |
    baktığımda | baktığımız | baktığımızda | baktığını | baktığınız | baktığınızda | bakılan | bakıldığında |
    bakılırsa | bakılıyor | bakım | bakıma | bakımda | bakımdan | bakımı | bakımına | bakımından | bakımını | bakın
    | bakınca | bakıp | bakıyor | bakıyoruz | bakış | bakışta | bakışı | bal | bale | balgam | balkon | balla |
    balon | balı | balık | balıklar | balıkların | balıkçı | balının | balığı | balığın | bambaşka | bana | bandı |
    bandında | banka | bankacılık | bankalar | bankalara | bankaların | bankanın | bankaya | banknotlarda |
    banknotların | bant | baraj | barajı | bardak | bardağa | bardağı | bariton | bariyeri | bariz | barkod | barsak
    | barındıran | barındırdığı | barındırıyor | barınma | barış | barışa | barışı | barışık | barışın | bas |
    basamak | basan | basarak | basit | basketbol | basketbolcular | basketbolun | baskı | baskılar | baskın |
    baskısı | baskısını | baskısıyla | baskıya | baskıyı | bastı | basıldığı | basılı | basın | basına | basıncı |
    basıncının | basında | basınç | basını | basının | basınına | basınında | basıyor | batarya | bataryasının |
    batma | batı | bayan | bayanlar | bayanlarda | bayi | bayrak | bayram | bayrağı | bayrağını | baz | bazda |
    bazen | bazlı | bazı | bazıları | bazılarında | bazılarının | bazında | bağ | bağladı | bağladığı | bağlamda |
    bağlamında | bağlanan | bağlanarak | bağlandı | bağlanma | bağlanmak | bağlanması | bağlantı | bağlantıları |
    bağlantılı | bağlantısı | bağlantısını | bağları | bağlayan | bağlayıcı | bağlı | bağlıdır | bağlılığı | bağrına
    | bağı | bağımlı | bağımlısı | bağımsız | bağımsızlık | bağımsızlığı | bağımsızlığını | bağını | bağırsak |
    bağırsakları | bağırsağı | bağış | bağışları | bağışı | bağışıklık | bağışına | bağışında | bağışının | baş |
    başa | başaramadığı | başaran | başardı | başardık | başardığını | başarmak | başarmış | başarmıştı | başarı |
    başarıda | başarıdır | başarılar | başarılara | başarılarla | başarıları | başarıların | başarılarını |
    başarılarının | başarılı | başarının | başarısı | başarısına | başarısında | başarısını | başarısının |
    başarısız | başarısızlık | başarıya | başarıyla | başarıyı | başbakanlardan | başbakanlık | başbakanlığı |
    başbakanın | başka | başkaları | başkalarına | başkalarının | başkalarıyla | başkan | başkanlar | başkanları |
    başkanlarımızı | başkanlarına | başkanlarından | başkanlarını | başkanlarının | başkanlarıyla | başkanlık |
    başkanlığa | başkanlığına | başkanlığında | başkanlığındaki | başkanlığını | başkanımız | başkanımızın |
    başkanın | başkanının | başkanıydı | başkası | başkasına | başkent | başkenti | başladı | başladık |
    başladıkları | başladıklarını | başladıktan | başladılar | başladım | başladığı | başladığım | başladığımız |
    başladığımızda | başladığına | başladığında | başladığını | başlama | başlamadan | başlamadı | başlamak |
    başlamaktadır | başlaması | başlamasını | başlamasının | başlamasıyla | başlamış | başlamıştı | başlamıştır |
    başlanacak | başlanan | başlandı | başlandığı | başlandığını | başlangıcı | başlangıç | başlangıçta |
    başlanmalıdır | başlanması | başlanıyor | başlar | başlarken | başları | başlarına | başlarında | başlasa |
    başlatacak | başlatacaklarını | başlatacağız | başlatan | başlatmak | başlattı | başlattık | başlattıkları |
    başlattıklarını | başlattığı | başlattığını | başlatılacak | başlatılacağını | başlatılan | başlatıldı |
    başlatılması | başlatıyor | başlayacak | başlayacaklar | başlayacaklarını | başlayacaktır | başlayacağı |
    başlayacağım | başlayacağını | başlayacağız | başlayan | başlayanlar | başlayarak | başlayın | başlayınca |
    başlayıp | başlı | başlıca | başlık | başlıklar | başlıkları | başlıklı | başlıyor | başlıyoruz | başlığı |
    başlığıyla | başrol | başrolde | başrollerini | başrolü | başrolünde | başsağlığı | başta | baştan | başvuran |
    başvurarak | başvurdu | başvurduğu | başvurma | başvurmak | başvurması | başvurmuştu | başvuru | başvuruda |
    başvurular | başvuruları | başvuruların | başvurulmalı | başvurulmalıdır | başvurulması | başvurunun | başvurusu
    | başvurusunda | başvurusunu | başyapıtı | başörtülü | başörtüsü | başı | başımıza | başımızı | başımızın |
    başına | başında | başındaki | başından | başını | be | bebek | bebekler | bebeklerde | bebeklere | bebekleri |
    bebeklerin | bebeklerine | bebeklerinin | bebekte | bebekten | bebeğe | bebeği | bebeğin | bebeğini | beceri |
    beceriyor | bedava | bedel | bedeli | bedelini | bedelinin | bedelle | beden | bedende | bedeni | bedenin |
    bedeninde | bedensel | bek | bekledi | bekledikleri | beklediklerini | beklediği | beklediğimiz | beklediğini |
    bekleme | beklemeden | beklemek | beklemiyoruz | beklendiği | beklendiğini | beklenen | bekleneni | beklenenin |
    beklenilen | beklenirken | bekleniyor | bekleniyordu | beklenmedik | beklenmiyor | beklenti | beklentiler |
    beklentileri | beklentilerimizi | beklentilerin | beklentilerine | beklentilerini | beklentilerinin |
    beklentimiz | beklentinin | beklentisi | beklentisine | beklentisini | beklentisinin | beklentisiyle | beklerken
    | bekleyecek | bekleyen | bekleyip | bekliyor | bekliyordu | bekliyorum | bekliyoruz | bekçisi | bel |
    beldesindeki | belediyelerde | belediyelerin | belediyenin | belediyeye | belge | belgeler | belgeleri |
    belgelerin | belgelerine | belgelerle | belgenin | belgesel | belgeseli | belgesi | beli | belirgin | belirledi
    | belirledik | belirlediklerini | belirlediler | belirlediği | belirleme | belirlemedik | belirlemek |
    belirlemesi | belirlendi | belirlendiği | belirlendiğini | belirlenecek | belirleneceği | belirlenen |
    belirlenir | belirlenmesi | belirlenmesinde | belirlenmiş | belirlenmiştir | belirleyecek | belirleyecektir |
    belirleyeceği | belirleyeceğiz | belirleyen | belirleyerek | belirleyici | belirli | belirliyor | belirsiz |
    belirsizlik | belirsizlikler | belirsizliklerin | belirsizliği | belirsizliğin | belirten | belirterek | belirti
    | belirtildi | belirtildiği | belirtilen | belirtiler | belirtilerden | belirtilere | belirtilerek | belirtileri
    | belirtilerin | belirtilerine | belirtilerini | belirtilerinin | belirtileriyle | belirtilerle | belirtilirken
    | belirtiliyor | belirtilmektedir | belirtilmişti | belirtilmiştir | belirtip | belirtirken | belirtisi |
    belirtiyor | belirtmek | belirtmekte | belirtmiş | belirtmişti | belirtti | belirttiler | belirttiği | belki |
    bellek | belli | bellidir | belliydi | ben | bence | bende | benden | beni | benim | benimle | benimseyen |
    benzer | benzeri | benzerlik | benzersiz | benzeyen | benzin | benzine | benzinin | benzinli | benziyor | beraat
    | beraber | berabere | beraberinde | beraberindeki | beraberindekiler | beraberlik | beraberliğin | bere |
    bereketli | beri | beridir | besin | besinler | besinlerden | besinleri | besinlerin | besinlerle | beslenen |
    besleniyor | beslenme | beslenmede | beslenmek | beslenmenin | beslenmesi | beslenmesini | beslenmeye |
    beslenmeyle | besleyen | beste | besteci | bestelediği | besteler | beta | beton | beyan | beyanlarda |
    beyannamelerinde | beyaz | beyazlı | beyazlılar | beyazlıların | beye | beygir | beyin | beyinde | beyinleri |
    beyne | beyni | beynin | beynine | beyninin | bez | bezi | beğendiklerini | beğendiğim | beğendiğini | beğeni |
    beğenilen | beğenisine | beğenisini | beğeniyle | beş | beşinci | beşte | bi | biber | bilançosu | bildiklerini
    | bildirdi
  - >-
    bildirdik | bildiren | bildirerek | bildirildi | bildirim | bildirimde | bildiği | bildiğim | bildiğimiz |
    bildiğini | bildiğiniz | bile | bilemem | bilemiyorum | bilemiyoruz | bilen | bilerek | bilet | bileti |
    biletleri | biletlerini | bileşenler | bileşik | bilgi | bilgilendirecek | bilgilendirilmesi | bilgilendirme |
    bilgilendirmesi | bilgiler | bilgilere | bilgileri | bilgilerin | bilgilerini | bilgilerinin | bilgilerle |
    bilginin | bilgisayar | bilgisayara | bilgisayarda | bilgisayardan | bilgisayarlar | bilgisayarlara |
    bilgisayarlardan | bilgisayarları | bilgisayarların | bilgisayarlarına | bilgisayarlarını | bilgisayarı |
    bilgisayarın | bilgisayarına | bilgisayarınız | bilgisayarınızı | bilgisi | bilgisine | bilgisini | bilgisinin |
    bilgiye | bilgiyi | bilhassa | bilim | bilimadamları | bilimci | bilime | bilimi | bilimler | bilimsel | bilin |
    bilinci | bilincin | bilincinde | bilincinin | bilindik | bilinen | biliniyor | biliniyordu | bilinmektedir |
    bilinmelidir | bilinmesi | bilinmeyen | bilinmiyor | bilinç | bilinçlendirilmesi | bilinçlendirme | bilinçli |
    bilinçsiz | bilip | bilir | bilirim | biliriz | bilirkişi | biliyor | biliyorduk | biliyorlar | biliyorsunuz |
    biliyorum | biliyoruz | bilişim | bilmeden | bilmediğimiz | bilmek | bilmelidir | bilmem | bilmesi | bilmeyen |
    bilmiyor | bilmiyorduk | bilmiyordum | bilmiyorum | bilmiyoruz | bilsin | bin | bina | binalar | binaları |
    binanın | binası | binasına | binasında | binasındaki | binasını | binasının | binaya | binde | binden | bine |
    binek | binerek | bini | binin | bininin | binlerce | bir | biran | biraraya | biraz | birbiri | birbirimize |
    birbirimizi | birbirinden | birbirine | birbirini | birbirinin | birbiriyle | birbirlerine | birbirlerini |
    birbirlerinin | birbirleriyle | birden | bire | birebir | birer | birey | bireyin | bireyler | bireylerin |
    bireysel | biri | biridir | biriken | birikim | birikimi | birikimini | birikimiyle | birileri | birilerine |
    birilerinin | birim | birimi | birimine | birimiz | birimleri | birimlerine | birimlerinin | birinci |
    birincilik | birinciliği | birincisi | birinde | birinden | birine | birini | birinin | birisi | birisidir |
    birisini | birisinin | biriydi | biriyim | biriyle | birka | birkaç | birleşimi | birleşme | birleştiren |
    birleştirerek | birleştirip | birleştirme | birleştiği | birleştiğinde | birlik | birlikte | birlikteliği |
    birliğini | birliğinin | birliğiyle | birtakım | birçok | birçoğu | birçoğunun | birşey | bisiklet | bisiklete |
    bisikleti | bit | bitecek | biten | bitimine | bitince | bitirdi | bitirdik | bitirdikten | bitiren | bitirerek
    | bitirilmesi | bitirme | bitirmek | bitirmiş | bitiyor | bitiş | bitki | bitkiler | bitkilerden | bitkilerin |
    bitkinlik | bitkisel | bitmeden | bitmedi | bitmek | bitmesi | bitmesine | bitmez | bitmiyor | bitmiş | bitter |
    bitti | bittikten | bittiği | bittiğinde | bittiğini | biyolojik | biz | bizde | bizden | bize | bizi | bizim |
    bizimle | biziz | bizler | bizlere | bizleri | bizlerin | bizzat | biçilmez | biçimde | biçimi | biçiminin |
    blog | blok | bloke | bloktan | blues | boks | boksör | bol | bolca | bomba | bombalarla | bombaların | bombası
    | bombasını | bono | bonservis | bonservisi | bonservisini | borcu | borcumuzdur | borcunu | bordo | borsa |
    borsalarında | borsaya | boru | borusu | borç | borçlanma | borçlar | borçları | borçların | borçlarını | bot |
    botoks | boy | boya | boylu | boynuna | boyu | boyun | boyunca | boyunda | boyundaki | boyut | boyuta |
    boyutlara | boyutlarda | boyutları | boyutlarında | boyutlu | boyutta | boyutu | boyutuna | boyutunda |
    boyutunun | bozacak | bozan | bozdu | bozmadan | bozmak | bozmaya | bozuk | bozukluk | bozuklukları |
    bozuklukların | bozukluklarına | bozukluklarının | bozukluğu | bozukluğuna | bozulan | bozulduğunu | bozulma |
    bozulması | bozulmasına | bozulmaya | bozulur | bozuluyor | bozuyor | boğaz | boğazda | boş | boşa | boşalan |
    boşluk | boşlukları | boşluğa | boşluğu | boşluğunu | branşlarda | branşta | brokoli | bronz | bronşit | brüt |
    bu | bucaksız | budur | bug | bugün | bugünde | bugünden | bugüne | bugünkü | bugünlerde | bugünlere | bugünü |
    bugünün | buhar | bulabilir | bulabilirsiniz | bulacak | bulacaklar | bulacaksınız | bulacağı | bulamadı |
    bulamadığı | bulamayan | bulamaz | bulamıyoruz | bulan | bulanlar | bulantı | bulanık | bularak | bulaşan |
    bulaşıcı | bulaşık | bulaşıyor | buldu | bulduk | bulduklarını | buldukça | buldum | bulduğu | bulduğunu | bulgu
    | bulgular | bulguları | bulguların | bulgur | bulgusu | bulma | bulmak | bulmakta | bulmaları | bulması |
    bulmaya | bulmuyorum | bulmuş | bulmuştu | bulun | bulunabilir | bulunacak | bulunacağı | bulunacağız | bulunan
    | bulunanlar | bulunanlara | bulunanların | bulunarak | bulundu | bulunduk | bulundukları | bulunduklarını |
    bulundular | bulundum | bulunduracak | bulunduran | bulundurarak | bulundurduğu | bulundurmak | bulundurmalı |
    bulundurulduğunda | bulunduğu | bulunduğum | bulunduğumuz | bulunduğuna | bulunduğunu | bulunma | bulunmadan |
    bulunmadı | bulunmadığı | bulunmadığını | bulunmak | bulunmakta | bulunmaktadır | bulunmaktan | bulunmaları |
    bulunmamaktadır | bulunması | bulunmasına | bulunmasını | bulunmasının | bulunmaya | bulunmayan | bulunmayı |
    bulunmaz | bulunmuyor | bulunmuş | bulunmuştu | bulunmuştur | bulunsa | bulunuldu | bulunulduğu | bulunulması |
    bulunup | bulunur | bulunurken | bulunuyor | bulunuyordu | bulunuyorum | bulunuyoruz | bulup | bulur | bulut |
    bulutlu | buluyor | buluyorum | buluyoruz | buluşacak | buluşacağı | buluşan | buluşarak | buluşma | buluşmak |
    buluşması | buluşmasını | buluşmaya | buluştu | buluşturacak | buluşturan | buluşturdu | buluşturmak |
    buluşturmaya | buluşturuyor | buluşturuyoruz | buluştuğu | buluşuyor | buna | bunalım | bunama | bunda | bundan
    | bunlar | bunlara | bunlarda | bunlardan | bunlarla | bunları | bunların | bunu | bunun | bununla | burada |
    buradaki | buradan | buradayım | buradayız | buralarda | buranın | burası | buraya | burayı | burnu | burs |
    burslu | burun | butik | buton | butonu | butonuna | buz | buçuk | buğday | buğdayın | by | böbrek | böbrekler |
    böbreklerin | böbreği | böcek | bölge | bölgede | bölgedeki | bölgeden | bölgeler | bölgelerde | bölgelerdeki |
    bölgelerden | bölgelere | bölgeleri | bölgelerin | bölgelerinde | bölgelerindeki | bölgelerine | bölgenin |
    bölgesel | bölgesinde | bölgesindeki | bölgesinden | bölgesine | bölgesinin | bölgeye | bölgeyi | bölücü | bölüm
    | bölümde | bölümden | bölüme | bölümler | bölümlere | bölümleri | bölümlerinde | bölümlerinden | bölümlerini |
    bölümü | bölümün | bölümünde | bölümünden | bölümüne | bölümünü | bölümünün | bölünerek | böyle | böylece |
    böylelikle | böylesi | böylesine | bünyesinde | bünyesindeki | bünyesine | bürokrasi | bürokrat | bürokratlar |
    bürokratları | bürokratların | bütçe | bütçeler | bütçeleri | bütçeli | bütçesi | bütçesine | bütçesini |
    bütçesinin | bütçeyle | bütün | bütünlük | bütünlüğü | bütünlüğünü | bütünü | bütünüyle | büyüdü | büyüdükçe |
    büyüdüğü | büyüdüğünü | büyük | büyükbaş | büyükleri | büyüklükte | büyüklüğü | büyüklüğünde | büyüklüğündeki |
    büyüktür | büyükşehirlerde | büyüleyici | büyülü | büyüme | büyümek | büyümenin | büyümesi | büyümesine |
    büyümesini | büyümeye | büyümeyi | büyümüş | büyütme | büyütmek | büyüyen | büyüyor | büyüğü | bıktım |
    bırakacak | bırakan | bırakarak | bırakma | bırakmadı | bırakmadığını | bırakmak | bırakmamak | bırakması |
    bırakmaya | bırakmayacak | bırakmayan | bırakmayı | bırakmaz | bırakmış | bıraksınlar | bıraktı | bıraktım |
    bıraktığı | bıraktığımız | bıraktığını | bırakılan | bırakılarak | bırakıldı | bırakıldığını | bırakılması |
    bırakılmış | bırakılıyor | bırakın | bırakıp | bırakıyor | bırakıyorum | bırakıyoruz | bıçak | cadele | cahil |
    caizse | cam | cami | camia | camiada | camianın | camiası | camiasına | camiaya | can | canlandıran |
    canlandırdığı | canlandırma | canlandırmak | canlı | canlıdan | canlının | canı | canını | cari | casusluk | caz
    | cazibe | cazip | cazın | cc | ccedil | cenaze | cenazesi | cennet | cep | cephesinde | cepten | cereyan |
    cerrah | cerrahi | cerrahinin | cerrahisi | cerrahisinde | cerrahiye | cerrahlar | cerrahlara | cesaret |
    cesareti | cesaretle | cesur | cevabı | cevabını | cevap | cevapladı | cevaplandırdı | cevaplayan | cevapta |
    ceviz | ceza | cezaevi | cezaevinde | cezaevindeki | cezaevine | cezaevlerinde | cezaevlerindeki | cezaevlerine
    | cezai | cezalandırılması | cezaları | cezalarının | cezası | cezasına | cezasını | cezasının | cezaya | ciddi
    | ciddiye | ciddiyetini | ciddiyetle | cihaz | cihaza | cihazda | cihazdan | cihazla | cihazlar | cihazlara |
    cihazlarda | cihazlardan | cihazlarla | cihazları | cihazların | cihazlarına | cihazlarında | cihazlarını |
    cihazlarının | cihazı | cihazın | cihazına | cihazını | cihazınızın | cilde | cildi | cildin | cildinizi | cilt
    | ciltlik | ciltte | ciltteki | cinayet | cinayettir | cinsel | cinsi | cinsinden | cinsiyet | cinsiyete | ciro
    | ciromuz | cironun | ciroya | cisim | civarı | civarına | civarında | civarındadır | civarındaki | cm | coğrafi
    | coğrafyada | coğrafyamızdaki | coşku | coşkulu | coşkusunu | cuma | cumhurbaşkanımızın | cumhurbaşkanını |
    cumhurbaşkanının | cumhuriyetin | cümle | cümleler | cıva | da | daha | dahası | dahi | dahil | dahili |
    dahilinde | daim | daima | daimi | dair | daki | dakika | dakikada | dakikadan | dakikalar | dakikalarda |
    dakikalarında | dakikalık | dakikasında | dakikaya | dakikayı | dal | dalda | dalga | dalgalanmalar |
    dalgalarıyla | dalgalı | dalgası | dalgasının | dalında | dalış | damak | damar | damarlar | damarları |
    damarların | damarlarında | damarlarının | damarı | damga | damgasını | damla | damlaları | dan | dans |
    danışman | danışmanlık | danışmanı | dar | daralma | darbe | darbecilerin | darbelere | darbeyi | darbeyle |
    darlığı | darlığının | data | dava | davacı | davacının | davada | davadan | davalar | davaları | davalı |
    davanın | davası | davasında | davasının | davaya | davayı | davet | daveti | davetiye | davetli | davetliler |
    davetlisi | davranan | davranarak | davranma | davranmak | davranmaları | davranmalarını | davranması |
    davranmaya | davranıldığını | davranış | davranışlar | davranışları | davul | davulda | dayalı | dayanan |
    dayanarak | dayandığını | dayanıklı | dayanır | dayanıyor | dayanışma | dayattığı | dağ | dağlar | dağıldı |
    dağılım | dağılımı | dağınıklığı | dağıttı | dağıtılan | dağıtıldı | dağıtım | de | dedesi | dedesinin | dedi |
    dedik | dedikleri | dedikodular | dediler | dedim | dediniz | dediği | dediğim | dediğimiz | dediğini |
    dediğinizde | defa | defalarca | defans | defasında | defile | defilede | deformasyon | dejenere | dek | dekar |
    dekara | dekarda | deki | dekor | dekoru | deli | delik | delikler | delikleri | delil | delilin | demans | deme
    | demeden | demedi | demek | demektir | demenin | demesi | demeye | demeyi | demeçte | demir | demiş | demişti |
    demiştim | demiştir | demokrasi | demokrasinin | demokrasisi | demokrasiye | demokrasiyi | demokrat | demokratik
    | demokratikleşme | den | dendi | denecek | deneme | denemek | denemeler | denemesi | denemesini | denemesinin |
    denemeye | denen | denenen | denetim | denetimden | denetime | denetimi | denetiminde | denetimler | denetimleri
    | deney | deneyen | deneyim | deneyimi | deneyimine | deneyimini | deneyiminizi | deneyimleri | deneyimlerin |
    deneyimlerini | deneyimli | deneyin | deneyler | deneyleri | deneylerin | deneysel | denge | dengede | dengeler
    | dengeleri | dengeli | dengesi | dengesini | dengesinin | dengesiz | dengesizlik | dengeyi | denildi |
    denildiğinde | denilen | denilerek | denilince | deniliyor | denir | deniyor | deniz | denize | denizin | denk |
    denklemi | denli | deplasman | deplasmanda | depo | depolama | deposu | deprem | depreme | depresif | depresyon
    | depresyona | der | derdi | derece | derecede | dereceden | derecelendirme | dereceli | derecelik | derecenin |
    derecesi | derecesiyle | dereceye | dereceyi | dergi | dergide | dergisinde | dergisine | dergisinin | derhal |
    deri | deride | derim | derin | derinden | derinin | derinliklerine | deriye | deriyi | derken | derledik |
    derlenen | derler | dernek | derneğin | ders | derse | derseniz | dersi | dersini | dersiniz | dersler |
    dersleri | dert | dese | desen | despot | destek | destekle | destekledi | desteklediklerini | desteklediği |
    desteklediğini | destekleme | desteklemek | desteklenen | desteklenmesi | destekler | destekleri | desteklerin |
    desteklerini | destekleriyle | destekleyecek | destekleyeceğini | destekleyen | destekli | destekliyor |
    destekten | destekçisi | desteğe | desteği | desteğin | desteğine | desteğini | desteğinin | desteğiyle | detay
    | detaylar | detayları | detaylarını | detaylı | detoks | dev | devam | devamlı | devamı | devamında | devamını
    | devasa | devem | devi | devinin | devir | devlerinin | devlet | devlete | devleti | devletimizin | devletin |
    devletinin | devletler | devletlerin | devre | devredildi | devreye | devri | devrik | devrim | devrimi | deyim
    | deyince | deyip | deyişle | dezavantaj | dezavantajlı | dezavantajı | dezenfekte | değer | değerde | değeri |
    değerin | değerinde | değerindeki | değerine | değerini | değerinin | değerlendirdi | değerlendirdik |
    değerlendirdiği | değerlendirecek | değerlendireceğiz | değerlendiren | değerlendirerek | değerlendirildi |
    değerlendirildiği | değerlendirildiğinde | değerlendirildiğini | değerlendirilecek | değerlendirileceği |
    değerlendirilen | değerlendiriliyor | değerlendirilmeli | değerlendirilmelidir | değerlendirilmesi |
    değerlendirilmesinin | değerlendiriyor | değerlendiriyoruz | değerlendirme | değerlendirmede | değerlendirmek |
    değerlendirmeler | değerlendirmelerde | değerlendirmelere | değerlendirmeleri | değerlendirmemiz |
    değerlendirmesi | değerlendirmesinde | değerlendirmesini | değerlendirmesinin | değerlendirmeye |
    değerlendirmeyi | değerler | değerlere | değerleri | değerlerimiz | değerlerin | değerlerine | değerlerini |
    değerlerinin | değerleriyle | değerli | değil | değildi | değildir | değilim | değiliz | değiller | değilse |
    değindi | değinen | değinerek | değişecek | değişen | değişik | değişiklik | değişiklikle | değişiklikler |
    değişikliklere | değişiklikleri | değişikliklerin | değişikliğe | değişikliği | değişikliğin | değişikliğine |
    değişikliğini | değişikliğinin | değişikliğiyle | değişim | değişime | değişimi | değişimin | değişimler |
    değişimlere | değişimleri | değişir | değişirken | değişiyor | değişken | değişmedi | değişmesi | değişmesini |
    değişmez | değişti | değiştirdi | değiştirebilir | değiştirecek | değiştiren | değiştirerek | değiştirilebilir |
    değiştirilmesi | değiştirilmesini | değiştirilmiş | değiştirip | değiştirir | değiştiriyor | değiştirme |
    değiştirmek | değiştirmesi | değiştirmesine | değiştirmeyi | değiştirmiyor | değiştiği | değiştiğini | dha |
    dijital | dik | dikiş | dikkat | dikkate | dikkati | dikkatini | dikkatle | dikkatlerden | dikkatleri | dikkatli
    | dikkatlice | diktatör | dil | dilde | dile | diledi | dilediği | dilediğiniz | dilekçesinde | dilendi |
    dilerim | dileriz | dilerken | dileyen | dileyerek | dileğinde | dili | dilim | dilin | dilinde | dilini |
    diliyle | diliyor | diliyorum | diliyoruz | dille | dillerde | dimdik | din | dinamik | dinamikler |
    dinamiklerini | dindar | dini | dinledi | dinledik | dinleme | dinlemek | dinlemesi | dinlenen | dinlenerek |
    dinlenme | dinlenmesi | dinleyecek | dinleyen | dinleyenleri | dinliyoruz | dinç | diplomatik | dir | direk |
    direksiyon | direkt | direktör | direktörleri | direktörlük | direktörümüz | direnci | direncini | direncinin |
    direnen | direniş | direnç | dirençli | diri | disiplin | disipline | disiplini | disk | distribütör |
    distribütörü | diyabet | diyabete | diyabeti | diyabetik | diyabetin | diyabetle | diyabetli | diyafram |
    diyaliz | diyalize | diyalog | diyalogun | diye | diyebileceğimiz | diyebilir | diyebilirim | diyebiliriz |
    diyecek | diyeceksiniz | diyelim | diyemem | diyemez | diyen | diyenler | diyerek | diyet | diyeti | diyor |
    diyordu | diyorduk | diyorlar | diyorsanız | diyorsun | diyorsunuz | diyorum | diyoruz | diz | dizayn | dizel |
    dizi | dizide | diziler | dizilerde | dizisi | dizisinde | dizisine | dizisinin | dizüstü | diğer | diğeri |
    diğerine | diğerleri | diğerlerinden | diğerlerine | diğerlerinin | diş | dişeti | dişi | dişler | dişlerde |
    dişleri | dişlerimizi | dişlerin | doktor | doktora | doktorlar | doktorlara | doktorları | doktorların |
    doktorlarına | doktorlarından | doktorlarının | doktoru | doktorun | doktoruna | doktorunun | doku | dokuların |
    dokularında | dokularını | dokunacak | dokunan | dokunduğu | dokunmadan | dokunmatik | dokunulmazlık |
    dokunulmazlığının | dokunun | dokusu | dokusuna | dokusunu | dokusunun | dokuz | dokümanlar | dolandırıcılık |
    dolar | dolara | dolardaki | dolardan | dolarla | dolarlar | dolarlık | doları | doların | dolaylarında |
    dolaylı | dolayı | dolayında | dolayısıyla | dolaşan | dolaşım | dolaşımının | doldu | dolduracak | dolduran |
    doldurarak | doldurdu | doldurmak | dolgu | dolması | dolu | doluluk | dolusu | doluyor | domates | domuz |
    domuzların | don | donanım | donanımlı | donanımı | donatılan | donatıldı | donatılmış | dondurma | dondurulmuş
    | donör | doodle | dost | dostları | dostluk | dostu | dosya | dosyada | dosyalar | dosyalarla | dosyaları |
    dosyaların | dosyalarının | dosyanın | dosyası | dosyasında | doyasıya | doygunluk | doymamış | doz | dozda |
    dozu | doğa | doğacak | doğal | doğaldır | doğalgaz | doğalgazın | doğan | doğası | doğdu | doğduğu | doğduğunda
    | doğması | doğmuş | doğmuştur | doğru | doğrudan | doğrudur | doğruladı | doğrular | doğruları | doğrultuda |
    doğrultusunda | doğruluk | doğrusu | doğrusunu | doğum | doğuma | doğumda | doğumdan | doğumla | doğumlu |
    doğumu | doğumun | doğup | doğuran | doğuyor | doğuştan | drama | dramatik | dua | duayeni | duman | dur | duran
    | durarak | durağan | durdu | durduk | durduran | durdurdu | durdurma | durdurmak | durdurulması | durduğu |
    durduğunu | durgunluğa | durma | durmadan | durmak | durması | durmaya | durulmalıdır | durulması | durum |
    duruma | durumda | durumdadır | durumdalar | durumdan | durumdayız | durumdur | durumla | durumlar | durumlara |
    durumlarda | durumlardır | durumları | durumların | durumlarında | durumlarını | durumlarının | durumu |
    durumudur | durumumuz | durumun | durumuna | durumunda | durumundan | durumundayız | durumunu | durumunun |
    durumuyla | durun | durup | dururken | duruyor | duruş | duruşu | duruşuna | duruşunda | duruşunu | duruşunun |
    duruşuyla | duvar | duvara | duvarlar | duvarlarında | duvarında | duyan | duyar | duyarlı | duyarlılık |
    duyarız | duydukları | duyduklarını | duydum | duydunuz | duyduğu | duyduğum | duyduğumuz | duyduğunu | duygu |
    duygular | duygularla | duyguları | duyguların | duygularını | duygusal | duygusu | duygusunu | duymadan |
    duymak | duymuyorum | duymuyoruz | duyulan | duyulduğunu | duyulması | duyulur | duyunca | duyuran | duyurdu |
    duyurduğu | duyurmuştu | duyuruda | duyurulan | duyuruldu | duyurulması | duyurulmuştu | duyurulur | duyurusu |
    duyurusunda | duyuyor | duyuyorum | duyuyoruz | duş | dâhil | dâhili | döktü | dökülen | dökülmesi | dökülmesine
    | döndü | döndükten | döndüm | döndüğü | döndüğünü | dönecek | dönem | dönemde | dönemdeki | dönemden | dönemdir
    | döneme | dönemi | dönemin | döneminde | dönemindeki | döneminden | dönemine | dönemini | döneminin | dönemler
    | dönemlerde | dönemlere | dönemleri | dönemlerinde | dönemlerini | dönemli | dönen | döner | dönerek | dönerken
    | döngü | dönme | dönmek | dönmesi | dönmesine | dönmesini | dönmesinin | dönmeye | dönmeyi | dönmüş | dönük |
    dönülmesi | dönüm | dönümlük | dönümü | dönüp | dönüyor | dönüyoruz | dönüş | dönüşen | dönüşler | dönüşmesi |
    dönüştü | dönüştürecek | dönüştüren | dönüştürüldü | dönüştürülmesi | dönüştüğü | dönüşü | dönüşüm | dönüşümde |
    dönüşümlü | dönüşümü | dönüşümün | dönüşür | dönüşüyor | dördüncü | dördüncüsü | dört | döviz | dövizin | dükkan
    | dün | dünkü | dünya | dünyaca | dünyada | dünyadaki | dünyadan | dünyanın | dünyası | dünyasına | dünyasında |
    dünyasındaki | dünyasından | dünyasını | dünyasının | dünyaya | dünyayla | dünyayı | dürüst | düz | düzeltmek |
    düzeltmenin | düzen | düzene | düzeni | düzenin | düzenini | düzeninin | düzenledi | düzenledikleri |
    düzenlediklerini | düzenlediği | düzenlediğimiz | düzenleme | düzenlemek | düzenlemeler | düzenlemeleri |
    düzenlemelerin | düzenlemenin | düzenlemesi | düzenlemeye | düzenlemeyi | düzenlendi | düzenlendiğini |
    düzenlenecek | düzenleneceğini | düzenlenen | düzenleniyor | düzenlenmelidir | düzenlenmesi | düzenlenmiş |
    düzenleyeceği | düzenleyen | düzenleyerek | düzenleyici | düzenli | düzenliyor | düzensiz | düzey | düzeyde |
    düzeye | düzeyi | düzeyinde | düzeyine | düzeyini | düzeyinin | düzeylerde | düzgün | düğmeye | düğün | düğüne |
    düğünü | düşecek | düşeceği | düşeceğini | düşen | düşeni | düşer | düşerek | düşerken | düşman | düşmanı |
    düşme | düşmektedir | düşmesi | düşmesine | düşmesini | düşmesiyle | düşmeye | düşmeyen | düşmüş | düşmüştü |
    düşmüştür | düştü | düştüm | düştüğü | düştüğünde | düştüğünü | düşük | düşüklük | düşüklüğü | düşüktür |
    düşünce | düşünceleri | düşüncelerini | düşüncelerinin | düşüncem | düşüncemiz | düşüncesi | düşüncesinde |
    düşüncesini | düşüncesiyle | düşünceyle | düşündü | düşündük | düşündüklerini | düşündüm | düşündürücü |
    düşündüğü | düşündüğüm | düşündüğümüz | düşündüğümüzde | düşündüğünü | düşünebilir | düşünebilirsiniz |
    düşünelim | düşünen | düşünerek | düşünmeden | düşünmek | düşünmesi | düşünmeye | düşünmüyorum | düşünmüyoruz |
    düşünsün | düşünüldüğünde | düşünülen | düşünülerek | düşünülmektedir | düşünülmesi | düşünülmüş | düşünülüyor |
    düşünün | düşünüp | düşünür | düşünürken | düşünürsek | düşünürüm | düşünüyor | düşünüyordum | düşünüyorlar |
    düşünüyorsanız | düşünüyorum | düşünüyoruz | düşürdü | düşürdüğünü | düşüren | düşürmek | düşürüldü |
    düşürüldüğünü | düşürülmesi | düşürür | düşüyor | düşüş | düşüşe | düşüşle | düşüşler | düşüşü | düşüşünü |
    düşüşünün | dış | dışa | dışardan | dışarı | dışarıda | dışarıdaki | dışarıdan | dışarıya | dışta | dışı |
    dışımızdaki | dışına | dışında | dışındaki | dışından | ebediyete | ebeveynler | eczacı | eczane | eczanelerde |
    eczanelerden | edebi | edebildiklerini | edebilecek | edebilecekler | edebileceği | edebileceğini | edebilir |
    edebiliriz | edebilirler | edebilirsiniz | edebiliyor | edebiliyoruz | edebilme | edebilmek | edebilmeniz |
    edebiyat | edebiyatçı | edebiyatı | edebiyatını | edebiyatının | edecek | edecekler | edecekleri | edeceklerini
    | edeceksiniz | edecektir | edeceği | edeceğim | edeceğine | edeceğini | edeceğiz | edelim | edemedim |
    edemediği | edemeyen | edemeyiz | edemez | eden | edenler
  - >-
    edenlere | edenlerin | eder | ederdi | ederdim | ederek | ederim | ederiz | ederken | ederler | ederse | edersek
    | ederseniz | edersiniz | edeyim | edici | edildi | edildik | edildikleri | edildiklerini | edildiği |
    edildiğinde | edildiğine | edildiğini | edildiğinin | edilebildiğini | edilebilecek | edilebileceği |
    edilebileceğini | edilebilen | edilebilir | edilebiliyor | edilebilmesi | edilecek | edilecektir | edileceği |
    edileceğini | edilemeyecek | edilemeyen | edilemez | edilen | edilene | edilenler | edilenlerin | edilerek |
    edilip | edilir | edilirken | edilirse | ediliyor | ediliyordu | edilme | edilmedi | edilmediği | edilmek |
    edilmekte | edilmektedir | edilmeli | edilmelidir | edilmemeli | edilmemelidir | edilmemesi | edilmemiş |
    edilmesi | edilmesinde | edilmesine | edilmesini | edilmesinin | edilmesiyle | edilmeye | edilmeyen | edilmez |
    edilmezse | edilmiş | edilmişti | edilmiştir | edilse | edin | edince | edindiği | edinen | edinilen | edinmek |
    edinmiş | edip | ediyor | ediyordu | ediyorduk | ediyorlar | ediyorsa | ediyorsun | ediyorsunuz | ediyorum |
    ediyoruz | efsane | efsanesi | efsanevi | egemen | egzaması | egzersiz | ek | ekibi | ekibin | ekibinde |
    ekibinden | ekibini | ekibinin | ekibiyle | ekilen | ekim | ekimi | ekiminin | ekip | ekiple | ekipler |
    ekipleri | ekiplerinden | ekiplerinin | ekipman | ekipmanları | ekipmanların | ekipte | ekledi | eklem | ekleme
    | eklendi | eklendiğini | eklenecek | eklenen | ekleniyor | eklenmesi | eklenmesiyle | eklenmiş | ekleyecek |
    ekleyen | ekleyerek | ekliyor | ekmek | ekmeği | ekonomi | ekonomide | ekonomideki | ekonomik | ekonomimiz |
    ekonominin | ekonomisi | ekonomisine | ekonomisini | ekonomisinin | ekonomiye | ekonomiyi | ekosistemi | ekran |
    ekrana | ekranda | ekranla | ekranlar | ekranlara | ekranlarında | ekranlı | ekranı | ekranın | ekranına |
    ekranında | ekranıyla | eksi | eksik | eksikler | eksikleri | eksiklik | eksiklikler | eksiklikleri | eksikliği
    | eksikliğinden | eksikliğine | eksikliğini | eksikliğinin | eksiksiz | ekstra | el | elbette | elbise |
    elbiseler | elde | elden | ele | elektrik | elektrikle | elektrikli | elektriğe | elektriğin | elektron |
    elektronik | elemanları | elemanı | eleme | elemelerinde | elemeyi | elenen | eleyerek | eleştirdi | eleştiren |
    eleştirerek | eleştiri | eleştirilen | eleştiriler | eleştirilere | eleştirileri | eleştirilerin |
    eleştirilerine | eleştirisine | eleştiriyor | eleştirmeni | eli | elimden | elimizde | elimizdeki | elimizden |
    elimize | elimizi | elinde | elindeki | elinden | eline | elini | elinizde | eliyle | elle | eller | ellerde |
    elleri | ellerinde | ellerindeki | ellerinden | ellerine | ellerini | elli | elma | elverişli | elçisi | emanet
    | emaneti | emek | emekli | emeklilik | emekten | emeği | emeğin | emin | eminim | emir | emiyor | emniyet |
    empati | emri | emsal | emtia | emzirme | en | endeks | endeksi | endeksinde | endeksinin | endeksleri | ender |
    endişe | endişeleri | endişeli | endişesi | endoskopik | endüstri | endüstrisi | endüstrisinin | endüstriyel |
    enerji | enerjide | enerjik | enerjinin | enerjisi | enerjisini | enerjiye | enerjiyi | enerjiyle | enfeksiyon |
    enfeksiyona | enfeksiyonlar | enfeksiyonlara | enfeksiyonlarda | enfeksiyonları | enfeksiyonların | enfeksiyonu
    | enfekte | enflasyon | enflasyona | enflasyonu | enflasyonun | engel | engeli | engelledi | engellediği |
    engellediğini | engelleme | engellemek | engellemeye | engellendi | engellenmesi | engellenmiş | engeller |
    engellerin | engelleyecek | engelleyen | engelleyerek | engelleyici | engelli | engelliler | engellilere |
    engelliyor | enjeksiyon | enjeksiyonu | enjekte | enstrüman | entegrasyon | entegrasyonu | entegre | enteresan |
    envanter | epey | epeyce | er | erdi | erdirdi | erdirilmesi | erdiğinde | erdiğini | erecek | eren | ergenlik |
    eridi | erik | erime | erimesi | eriyip | erişebiliyor | erişim | erişimde | erişime | erişimi | erişimin |
    erişimine | erişimini | erişkinlerde | erişmek | erkek | erkekler | erkeklerde | erkeklere | erkekleri |
    erkeklerin | erkeklik | erkeksi | erkekten | erken | erkeğin | ermesi | erteleme | ertelenmesi | ertesi | esas |
    esasen | esasları | esastır | eser | eserde | eseri | eserin | eserinden | eserini | eserinin | eseriyle |
    eserler | eserlere | eserleri | eserlerin | eserlerinden | eserlerine | eserlerini | eserlerinin | eserleriyle |
    eserlerle | esinlenerek | esir | eski | eskiden | eskisi | eskiye | esnada | esnaf | esnasında | esnek | espri |
    esprili | estetik | estetiği | estetiğinin | et | etabı | etabında | etabını | etap | etapta | eti | etik |
    etiket | etiketi | etiketiyle | etin | etinde | etinin | etken | etkenler | etkenlerden | etkenlerin | etki |
    etkiledi | etkilediği | etkilediğine | etkilediğini | etkilemektedir | etkilemesi | etkilemeye | etkilemez |
    etkilemiyor | etkilemiş | etkilendi | etkilendim | etkilendiğini | etkilenen | etkilenerek | etkileniyor |
    etkilenmesi | etkiler | etkileri | etkilerin | etkilerinden | etkilerine | etkilerini | etkilerinin |
    etkileyebileceğini | etkileyebilir | etkileyecek | etkileyeceğini | etkileyen | etkileyici | etkileşime | etkili
    | etkilidir | etkiliyor | etkin | etkinin | etkinlik | etkinlikler | etkinliklerden | etkinliklere |
    etkinlikleri | etkinliklerin | etkinliklerinden | etkinliklerle | etkinlikte | etkinliğe | etkinliği |
    etkinliğin | etkinliğinde | etkinliğine | etkinliğini | etkinliğinin | etkisi | etkisinden | etkisine | etkisini
    | etkisinin | etkisiyle | etkisiz | etkiye | etkiyi | etleri | etli | etme | etmeden | etmedi | etmedik |
    etmediklerini | etmedim | etmediği | etmediğini | etmek | etmeksizin | etmekte | etmektedir | etmekten |
    etmekteyiz | etmektir | etmeleri | etmelerini | etmeli | etmelidir | etmeliyiz | etmem | etmeme | etmemek |
    etmemeli | etmemesi | etmemiz | etmemizi | etmenin | etmeniz | etmesi | etmesinden | etmesine | etmesini |
    etmesinin | etmesinler | etmesiyle | etmeye | etmeyeceğini | etmeyeceğiz | etmeyen | etmeyi | etmeyin | etmeyiz
    | etmez | etmiyor | etmiyorum | etmiyoruz | etmiş | etmişti | etmiştik | etmiştim | etmiştir | etnik | etrafında
    | etsin | etsinler | etti | ettik | ettikleri | ettiklerini | ettikten | ettiler | ettim | ettiniz | ettirdi |
    ettirecek | ettiren | ettirilmesi | ettiriyor | ettirmek | ettiği | ettiğim | ettiğimiz | ettiğine | ettiğini |
    ettiğinin | ettiğiniz | euro | euroluk | euroya | ev | evde | evdeki | evden | eve | evet | evi | evin | evinde
    | evinden | evine | evini | evinin | evlat | evler | evlerde | evleri | evlerinde | evlerine | evli | evlilik |
    evraklar | evrede | evrenin | evrensel | evresi | evrimi | evsiz | evvel | eyaletinde | eyaletindeki | eylem |
    eylemde | eyleme | eylemi | eylemin | eylemler | eylemleri | eylesin | eyrek | eğer | eğilim | eğilimi |
    eğilimli | eğitim | eğitimde | eğitimden | eğitime | eğitimi | eğitimin | eğitimine | eğitimini | eğitimler |
    eğitimleri | eğitimlerine | eğitimlerini | eğitimli | eğitmen | eğlence | eğlenceli | eğlencenin | eş |
    eşbaşkanı | eşi | eşik | eşim | eşine | eşinin | eşit | eşitlikle | eşitliği | eşiyle | eşiğine | eşleriyle |
    eşleşmeler | eşleşmeleri | eşleşmesinin | eşlik | eşliğinde | eşsiz | eşya | eşyaları | eşyası | faaliyet |
    faaliyete | faaliyeti | faaliyetin | faaliyetler | faaliyetlerde | faaliyetlere | faaliyetleri | faaliyetlerin |
    faaliyetlerinden | faaliyetlerine | faaliyetlerini | faaliyetlerinin | faaliyette | fabrika | fabrikalarında |
    fabrikasında | faiz | faizi | faizleri | faizlerinin | fakat | fakir | faktör | faktörler | faktörlerden |
    faktörleri | faktörlerin | faktörlü | faktörü | faktörün | falan | fantastik | fare | fark | farka | farkla |
    farklar | farkları | farklı | farklıdır | farklılık | farklılıklar | farklılıkları | farkı | farkın | farkına |
    farkında | farkındalık | farkındalığı | farkındayım | farkındayız | farz | fasulye | fatura | faturası | favori
    | fayda | faydalanarak | faydalanmak | faydaları | faydalarından | faydalı | faydalıdır | faydası | faydasını |
    faza | fazla | fazlaca | fazladan | fazladır | fazlalığı | fazlası | fazlasına | fazlasını | fazlasının |
    fazlasıyla | fedakarlık | federal | federasyon | federasyonun | felaket | felci | felç | felçli | fena | fenomen
    | ferdi | festival | festivalde | festivale | festivalin | festivaller | festivallerde | festivallere |
    festivalleri | fezleke | fezlekede | fiber | figürler | figürü | fiilen | fiili | fikir | fikirler | fikirleri |
    fikirlerin | fikri | fikrine | fikrini | fikrinin | file | fileleri | film | filmde | filmdeki | filmden | filme
    | filmi | filmim | filmin | filminde | filmindeki | filmine | filmini | filminin | filmiyle | filmle | filmler |
    filmlerde | filmlerden | filmlere | filmleri | filmlerin | filmlerinde | filmlerindeki | filmlerinden |
    filmlerine | filmlerini | filmlerinin | filmleriyle | filmlerle | final | finalde | finaldeki | finale | finali
    | finalinde | finalist | finans | finansal | finanse | finansman | finansmanı | fincan | firma | firmadan |
    firmalar | firmalara | firmalardan | firmalarla | firmaları | firmalarımız | firmaların | firmalarını |
    firmalarının | firmanın | firması | firmasında | firmasının | firmaya | fitness | fiyat | fiyata | fiyatla |
    fiyatlama | fiyatlar | fiyatlara | fiyatlarda | fiyatlarla | fiyatları | fiyatların | fiyatlarına | fiyatlarında
    | fiyatlarındaki | fiyatlarını | fiyatlarının | fiyatlı | fiyattan | fiyatı | fiyatın | fiyatına | fiyatında |
    fiyatını | fiyatının | fiyatıyla | fizibilite | fizik | fiziki | fiziksel | fizyolojik | fişek | flavonoid |
    flaş | fon | fona | fonksiyon | fonksiyonel | fonksiyonları | fonksiyonlarını | fonksiyonlarının | fonksiyonu |
    fonksiyonunu | fonlama | fonu | fonuna | for | forma | forması | formasını | formasıyla | format | formayla |
    formayı | formları | formunda | formül | formülleri | formülü | formülün | formülünü | forvet | fotoğraf |
    fotoğrafa | fotoğrafla | fotoğraflar | fotoğraflara | fotoğraflarda | fotoğrafları | fotoğrafların |
    fotoğraflarına | fotoğraflarını | fotoğraflarının | fotoğrafçı | fotoğrafçılar | fotoğrafı | fotoğrafın |
    fotoğrafını | fotoğrafının | fren | fuar | fuara | fuarda | fuarın | fuarında | futbol | futbola | futbolcu |
    futbolcular | futbolculara | futbolcularla | futbolcuları | futbolcuların | futbolculuk | futbolcunun |
    futbolcusu | futbolcuya | futbolcuyla | futbolcuyu | futboldan | futbolu | futbolun | futboluna | futbolunda |
    futbolunun | füze | fındık | fındığın | fırlatılan | fırsat | fırsata | fırsatlar | fırsatları | fırsatta |
    fırsatı | fırsatını | fırtına | fırtınalı | fırtınası | fırça | fırçalama | fırçaları | fırında | fıstık |
    fıstığı | gala | galası | galasına | galeri | galibi | galibiyet | galibiyete | galibiyetle | galip |
    garajistanbul | garanti | garantiledi | garantisi | garantisini | garip | gasp | gayesi | gayet | gayret |
    gayreti | gayri | gayrimenkul | gaz | gaza | gazete | gazeteci | gazeteciler | gazetecilere | gazetecilerin |
    gazetecilerle | gazetecinin | gazetede | gazetelerde | gazetelerinden | gazetesi | gazetesinde | gazetesinden |
    gazetesine | gazetesinin | gazeteye | gazi | gazlı | gazı | gazın | ge | gebe | gebeler | gebelerin | gebelik |
    gebelikte | gebeliğe | gebeliğin | gece | gecede | geceden | gecelik | gecenin | gecesi | gecesinde | gecesine |
    gecesini | geceye | gecikme | gecikmeden | gecikmeli | geciktirilmesinde | geciktiriyor | gel | geldi | geldik |
    geldikleri | geldiklerinde | geldiklerini | geldikten | geldiler | geldim | geldin | geldiği | geldiğimde |
    geldiğimi | geldiğimiz | geldiğimizde | geldiğince | geldiğinde | geldiğine | geldiğini | gelebilecek |
    gelebileceği | gelebileceğini | gelebilir | gelecek | gelecekte | gelecekteki | gelecektir | geleceğe | geleceği
    | geleceğim | geleceğimiz | geleceğin | geleceğinden | geleceğine | geleceğini | geleceğinin | geleceğiz |
    gelemedi | gelen | gelene | gelenek | geleneksel | geleneği | geleneğin | geleneğinde | geleni | gelenin |
    gelenler | gelenleri | gelerek | gelin | gelince | gelindi | gelindiğini | gelinen | gelip | gelir | gelire |
    geliri | gelirimiz | gelirin | gelirinin | gelirken | gelirle | gelirleri | gelirlerini | gelirli | gelirse |
    gelirsek | geliyor | geliyordu | geliyorlar | geliyorum | geliyoruz | gelişebilen | gelişen | gelişerek |
    gelişim | gelişimi | gelişiminde | gelişimine | gelişimini | gelişiminin | gelişinde | gelişiyor | gelişme |
    gelişmedir | gelişmekte | gelişmeler | gelişmelerden | gelişmelere | gelişmeleri | gelişmelerin | gelişmelerle |
    gelişmenin | gelişmesi | gelişmesine | gelişmesini | gelişmeyi | gelişmiş | gelişmişlik | gelişti | geliştirdi |
    geliştirdikleri | geliştirdiği | geliştirdiğimiz | geliştirecek | geliştiren | geliştirerek | geliştirici |
    geliştiriciler | geliştiricilere | geliştiricileri | geliştiricilerin | geliştirildi | geliştirilen |
    geliştiriliyor | geliştirilmesi | geliştirilmesinin | geliştirilmiş | geliştirip | geliştiriyor | geliştiriyoruz
    | geliştirme | geliştirmek | geliştirmesi | geliştirmeye | geliştirmeyi | geliştirmiş | geliştiği | geliştiğini
    | gelme | gelmeden | gelmedi | gelmediği | gelmediğini | gelmek | gelmekte | gelmektedir | gelmelidir |
    gelmemesi | gelmemiş | gelmesi | gelmesin | gelmesinde | gelmesine | gelmesini | gelmesinin | gelmesiyle |
    gelmeye | gelmeyi | gelmez | gelmiyor | gelmiş | gelmişti | gelmiştir | gelse | gelsin | gelsinler | gemi |
    gemisi | gen | gencin | gene | genel | genelde | genelge | genelgede | genelinde | genelindeki | geneline |
    genellikle | genetik | geni | genin | genital | geniş | genişbant | genişlemesi | genişlik | genişliği |
    genişliğinde | gensoru | genç | gençler | gençlerde | gençlere | gençleri | gençlerimize | gençlerimizin |
    gençlerin | gençlik | ger | gerek | gerekebilir | gerekecek | gerekecektir | gereken | gerekeni | gerekenler |
    gerekenleri | gerekir | gerekirken | gerekirse | gerekiyor | gerekiyordu | gerekiyorsa | gerekleri | gerekli |
    gereklidir | gerekmektedir | gerekmez | gerekmiyor | gerekse | gereksiz | gerektirdiği | gerektirdiğini |
    gerektirecek | gerektiren | gerektirir | gerektiriyor | gerektirmesi | gerektiği | gerektiğinde | gerektiğine |
    gerektiğini | gerektiğinin | gerekçe | gerekçelerle | gerekçeli | gerekçesi | gerekçesinde | gerekçesiyle |
    gereği | gereğince | gereğinden | gereğini | gergin | gerginlik | gerginliği | geri | geride | geriledi |
    gerileme | gerilemenin | gerilemeye | gerileyen | gerileyerek | gerilim | geriliği | gerisinde | geriye | germe
    | gerçek | gerçekle | gerçekleri | gerçekleşecek | gerçekleşen | gerçekleşir | gerçekleşirken | gerçekleşiyor |
    gerçekleşmedi | gerçekleşmemesi | gerçekleşmesi | gerçekleşmiş | gerçekleşmişti | gerçekleşti | gerçekleştirdi |
    gerçekleştirdik | gerçekleştirdikleri | gerçekleştirdiklerini | gerçekleştirdikten | gerçekleştirdiler |
    gerçekleştirdiği | gerçekleştirdiğimiz | gerçekleştirdiğini | gerçekleştirecek | gerçekleştireceği |
    gerçekleştireceğiz | gerçekleştiren | gerçekleştirerek | gerçekleştirildi | gerçekleştirildiği |
    gerçekleştirildiğini | gerçekleştirilebilir | gerçekleştirilecek | gerçekleştirileceği | gerçekleştirilen |
    gerçekleştiriliyor | gerçekleştirilmesi | gerçekleştirirken | gerçekleştiriyor | gerçekleştiriyoruz |
    gerçekleştirme | gerçekleştirmek | gerçekleştirmiş | gerçekleştiği | gerçekleştiğini | gerçeklik | gerçekliği |
    gerçekten | gerçektir | gerçekçi | gerçeğe | gerçeği | gerçeğin | gerçeğini | getirdi | getirdik | getirdikleri
    | getirdiklerini | getirdiler | getirdim | getirdiği | getirdiğimiz | getirdiğini | getirebilir | getirebiliriz
    | getirebiliyor | getirebilmek | getirecek | getirecektir | getireceği | getireceğini | getireceğiz | getirelim
    | getiren | getirerek | getiri | getirildi | getirildiğini | getirilecek | getirileceğini | getirilen |
    getirilerek | getiriliyor | getirilmelidir | getirilmesi | getirilmesine | getirilmesini | getirilmesinin |
    getirilmiş | getirilmişti | getirin | getirip | getirir | getirirken | getirisi | getiriyor | getiriyorlar |
    getiriyoruz | getirme | getirmeden | getirmek | getirmektedir | getirmeleri | getirmemesi | getirmemiz |
    getirmesi | getirmesini | getirmeye | getirmeyi | getirmiş | getirmişti | getirmiştir | gezdi | gezdim |
    gezdiğini | gezegen | gezegeni | gezegenin | gezegenlerin | gezen | gezerek | gezerken | gezi | gezilebilecek |
    gezilebilir | geç | geçecek | geçecektir | geçeceği | geçeceğini | geçeceğiz | geçemiyor | geçen | geçenlere |
    geçenleri | geçer | geçerek | geçerken | geçerli | geçerlidir | geçerliliği | geçerliliğini | geçerse | geçersiz
    | geçici | geçildi | geçildiğini | geçilecek | geçilmesi | geçim | geçip | geçirdi | geçirdik | geçirdikleri |
    geçirdiklerini | geçirdikten | geçirdim | geçirdiği | geçirdiğimiz | geçirdiğini | geçirecek | geçireceğini |
    geçireceğiz | geçiren | geçirenler | geçirerek | geçirildi | geçirildiği | geçirildiğini | geçirilecek |
    geçirilen | geçirilmesi | geçirilmesinin | geçirin | geçirip | geçirir | geçiriyor | geçiriyoruz | geçirme |
    geçirmeden | geçirmek | geçirmektedir | geçirmeleri | geçirmesi | geçirmeye | geçirmeyi | geçirmiş | geçiyor |
    geçiyoruz | geçiş | geçişi | geçme | geçmeden | geçmedi | geçmek | geçmeleri | geçmemek | geçmemiş | geçmesi |
    geçmesine | geçmesini | geçmesinin | geçmeye | geçmeyecek | geçmeyen | geçmeyi | geçmiş | geçmişe | geçmişi |
    geçmişinde | geçmişine | geçmişini | geçmişle | geçmişte | geçmişteki | geçmişten | geçmiştir | geçti | geçtik |
    geçtikten | geçtikçe | geçtiler | geçtiği | geçtiğimiz | geçtiğine | geçtiğini | gibi | gibidir | gidebilecek |
    gidebilir | gidecek | gideceklerini | gideceği | gideceğim | gideceğini | gideceğiz | giden | gider | giderek |
    giderildiğini | giderilmesi | giderilmesinde | giderilmesine | giderin | gideriz | giderken | giderler |
    giderleri | giderlerini | giderlerinin | gidermek | gidermeye | giderse | gidildi | gidilecek | gidilen |
    gidilmeli | gidilmesi | gidilmesini | gidin | gidince | gidip | gidiyor | gidiyorlar | gidiyorum | gidiyoruz |
    gidiş | girdi | girdik | girdikleri | girdiklerini | girdikten | girdiler | girdim | girdisi | girdiği |
    girdiğimiz | girdiğinde | girdiğini | girebilir | girebiliyor | girecek | gireceği | gireceğini | giremez |
    giren | girenler | girenlerin | girer | girerek | girerken | girildi | girilerek | girilmesi | girince | girip |
    giriyor | giriyoruz | giriş | girişi | girişim | girişimci | girişimciler | girişimcilere | girişimcilik |
    girişimde | girişimi | girişimler | girişimlerde | girişimleri | girişimsel | girişinde | girişine | girişinin |
    girme | girmeden | girmek | girmesi | girmesine | girmesini | girmesinin | girmesiyle | girmeye | girmeyi |
    girmiş | girmişti | girmiştir | git | gitar | gitarda | gitarist | gitaristi | gitarı | gitme | gitmeden |
    gitmek | gitmekten | gitmeli | gitmenin | gitmesi | gitmeye | gitmeyen | gitmeyi | gitmiş | gitmişti | gitmiştim
    | gitsin | gitti | gittik | gittikçe | gittim | gittiği | gittiğim | gittiğimiz | gittiğimizde | gittiğinde |
    gittiğini | gittiğiniz | giydi | giydikten | giydiği | giydiğini | giyecek | giyen | giyim | giymesi | giymeye |
    giymişti | giysiler | gizemli | gizli | gizlice | gizlilik | gizliliğini | gişe | glikoz | glisemik | global |
    gol | golcü | golcülerden | golcüsü | golcüyü | gole | golle | goller | golü | golüne | gr | grafik | gram |
    gramı | gramının | grevi | grevinde | grevine | grevini | grevinin | grevleri | grevlerine | grevlerini |
    grevlerinin | grevleriyle | gri | gribal | gribi | gribinden | grip | gripten | gruba | grubu | grubun | grubuna
    | grubunda | grubundaki | grubunu | grubunun | grubuyla | grup | grupla | gruplar | gruplara | gruplarda |
    gruplardaki | grupları | grupların | gruplarına | gruplarında | gruplarından | gruplarını | gruplarının | grupta
    | gruptaki | gruptan | gruptur | gt | gurur | gururluyum | gururunu | göbek | gök | gölge | gölgesinde | gömlek
    | gömme | gönderdi | gönderdik | gönderdikleri | gönderdiği | gönderdiğimiz | gönderen | göndererek | gönderildi
    | gönderildiği | gönderildiğini | gönderilecek | gönderilen | gönderiliyor | gönderilmesi | gönderilmiştir |
    gönderip | gönderiyor | gönderiyoruz | gönderme | göndermek | göndermeye | göndermişti | gönlüm | gönlünde |
    gönül | gönülden | gönüllerde | gönüllü | gördü | gördük | gördükleri | gördüklerini | gördükten | gördüm |
    gördüğü | gördüğüm | gördüğümde | gördüğümüz | gördüğünü | gördüğünüz | göre | görebilecek | görebilir |
    görebiliriz | görebiliyor | görebiliyoruz | görece | görecek | görecekler | göreceksiniz | göreceği | göreceğiz
    | göremediğini | göremeyecek | gören | görenler | görerek | görev | görevde | görevden | görevdir | göreve |
    görevi | görevidir | görevim | görevimiz | görevimizi | görevin | görevinde | görevinden | görevine | görevini |
    görevinin | görevler | görevleri | görevlerinden | görevlerine | görevlerini | görevlerinin | görevli |
    görevliler | görevlileri | görevlisi | görkemli | görme | görmedi | görmedik | görmedim | görmediğini | görmek |
    görmekte | görmektedir | görmekten | görmekteyiz | görmemek | görmemesi | görmemiz | görmesi | görmesini |
    görmesiyle | görmeye | görmeyen | görmezden | görmüyorum | görmüyoruz | görmüş | görmüştü | görsel | görücüye |
    görüldü | görüldüğü | görüldüğüne | görüldüğünü | görülebildiğini | görülebilecek | görülebilen | görülebilir |
    görülebilmektedir | görülen | görülme | görülmekte | görülmektedir | görülmemesi | görülmemiş | görülmesi |
    görülmesinin | görülmüyor | görülmüştü | görülmüştür | görülür | görülürken | görülüyor | görünce | göründüğü |
    görünen | görünme | görünmesi | görünmeyen | görünmüyor | görünse | görüntü | görüntüledi | görüntüleme |
    görüntülendi | görüntüler | görüntülere | görüntüleri | görüntülerin | görüntülerini | görüntüleriyle |
    görüntülü | görüntünün | görüntüsü | görüntüsünü | görüntüsünün | görüntüyü | görünüm | görünümde | görünüme |
    görünümlü | görünümü | görünümünde | görünümünü | görünür | görünüyor | görüp | görür | görürken | görürler |
    görürsünüz | görürüz | görüyor | görüyordu | görüyorlar | görüyorsunuz | görüyorum | görüyoruz | görüş |
    görüşecek | görüşeceğim | görüşeceğiz | görüşen | görüşerek | görüşler | görüşleri | görüşlerimizi | görüşlerine
    | görüşlerini | görüşlerinin | görüşme | görüşmede | görüşmeden | görüşmek | görüşmeler | görüşmelerde |
    görüşmelere | görüşmeleri | görüşmelerin | görüşmelerinde | görüşmelerinden | görüşmelerine | görüşmelerini |
    görüşmelerinin | görüşmem | görüşmemiz | görüşmenin | görüşmesi | görüşmesinde | görüşmesine | görüşmesinin |
    görüşmeye | görüşmeyi | görüştü | görüştük | görüştüklerini | görüştükten | görüştüğü | görüştüğümüz |
    görüştüğünü | görüşü | görüşüldü | görüşülecek | görüşülmüş | görüşünde | görüşüne | görüşünü | görüşüp |
    görüşürüz | gösterdi | gösterdik | gösterdikleri | gösterdiler | gösterdiği | gösterdiğine | gösterdiğini |
    gösterebilir | gösterecek | göstereceğine | göstereceğini | göstereceğiz | gösteren | göstererek | gösterge |
    göstergesi | göstergesidir | gösteri | gösterici | gösterildi | gösterildiği | gösterildiğini | gösterilecek |
    gösterileceği | gösterilen | gösteriler | gösterileri | gösteriliyor | gösterilmeli | gösterilmelidir |
    gösterilmesi | gösterilmiş | gösterilmişti | gösterilmiştir | gösterim | gösterime | gösterimi | gösterimiyle |
    gösterimleri | gösterin | gösterip | gösterir | gösterirken | gösterisi | gösterisinin | gösteriyi | gösteriyor
    | gösteriyorlar | gösteriyorum | gösteriyoruz | gösterişli | göstermeden | göstermedi | göstermediği | göstermek
    | göstermekte | göstermektedir | göstermeleri | göstermesi | göstermesini | göstermeye | göstermiş | göstermişti
  - >-
    göstermiştir | götürdü | götürdüğü | götürecek | götüren | götürmek | götürüldü | götürülecek | götürüyor |
    gövde | göz | gözaltına | gözardı | gözde | gözden | gözdesi | göze | gözeterek | gözetim | gözetiminde |
    gözetmeksizin | gözle | gözlem | gözlemledik | gözlemliyoruz | gözlendi | gözlenen | gözlenir | gözleniyor |
    gözlenmektedir | gözler | gözlerde | gözlerden | gözleri | gözlerini | gözlerinin | gözlük | gözlükler |
    gözlükleri | gözlüğü | gözlüğünün | gözyaşları | gözyaşlarına | gözyaşlarını | gözyaşı | gözü | gözüken |
    gözükmüyor | gözüküyor | gözümüzün | gözün | gözünde | gözünden | gözünü | gözüyle | göç | göğüs | gübre | güce
    | gücü | gücüm | gücümüz | gücümüzle | gücümüzü | gücün | gücünde | gücünden | gücüne | gücünü | gücünün |
    gücüyle | güldü | güldürdü | gülen | gülerek | güllaç | güller | gülümseme | gülüyor | gümrük | gümüş | gün |
    güncel | güncelleme | güncellemeleri | güncellemenin | güncellemesi | güncellemesiyle | güncellemeyi | günde |
    gündelik | gündem | gündemde | gündemdeki | gündemden | gündeme | gündemi | gündeminde | gündeminden | gündemine
    | gündemini | gündeminin | günden | gündür | gündüz | güne | güneş | güneşe | güneşi | güneşin | güneşle |
    güneşli | güneşten | günkü | günler | günlerce | günlerde | günlerdir | günlere | günleri | günlerin |
    günlerinde | günlerine | günlerini | günlerinin | günlük | günlüğüne | günü | günübirlik | günümüz | günümüzde |
    günümüze | günümüzü | günümüzün | günün | gününde | gününden | gününe | gününü | gününün | gür | güreş | güreşçi
    | güven | güvence | güvencesi | güvenceye | güvende | güvenen | güvenerek | güveni | güvenilir | güvenilirlik |
    güvenin | güvenini | güveninin | güveniyor | güveniyoruz | güvenle | güvenli | güvenlik | güvenliğe | güvenliği
    | güvenliğine | güvenliğini | güvenliğinin | güvenoyu | güzel | güzeldi | güzellik | güzelliği | güzelliğini |
    güç | güçlendirdi | güçlendiren | güçlendirici | güçlendirme | güçlendirmek | güçlenecek | güçlenerek |
    güçlenmesi | güçlenmesine | güçler | güçlere | güçleri | güçlerin | güçlerini | güçlerinin | güçleştiriyor |
    güçlü | güçlüdür | güçlük | güçlükle | güçlüyüz | güçlüğü | güçsüzlük | güçtür | gıda | gıdalar | gıdalardan |
    gıdalarla | gıdaları | gıdaların | gıdaya | haber | habercisi | haberdar | haberde | habere | haberi | haberim |
    haberin | haberinde | haberine | haberini | haberler | haberlerde | haberlere | haberleri | haberlerin |
    haberlerinin | haberleriyle | haberlerle | haberleşme | habersiz | hacimli | hacker | hackerlar | hacmi |
    hacmine | hacminin | hadi | hadise | hafif | hafife | hafta | haftada | haftadan | haftadır | haftaki |
    haftalarda | haftaları | haftalık | haftanın | haftası | haftasında | haftasından | haftaya | haftayı | hafıza |
    hafızaya | hak | hakaret | hakem | hakemlerden | hakikaten | hakim | hakka | hakkı | hakkımızı | hakkın |
    hakkına | hakkında | hakkındaki | hakkını | hakkının | haklar | hakları | hakların | haklarına | haklarında |
    haklarından | haklarını | haklarının | haklı | haksız | haksızlık | haktır | hal | hala | halde | hale | halen |
    hali | halidir | halihazırda | halimiz | halinde | halinden | halindeyken | haline | halini | halinin | haliyle
    | halk | halka | halkla | halklar | halkları | halkların | halklarının | halktan | halkı | halkımız | halkımıza
    | halkımızı | halkımızın | halkın | halkına | halkını | halkının | hallerde | halsiz | halsizlik | halükarda |
    halı | ham | hamam | hamile | hamileler | hamilelere | hamilelik | hamilelikte | hamileliğin | hamle | hamlesi |
    hammadde | hamur | hane | haneli | hangi | hangisi | hani | hapis | hapishane | hapse | hapı | harcadı |
    harcadığı | harcadığını | harcama | harcamalar | harcamaları | harcamaların | harcamalarını | harcamalarının |
    harcaması | harcanan | harcayan | harcayarak | harcıyor | hareket | harekete | hareketi | hareketin |
    hareketinden | hareketini | hareketinin | hareketle | hareketler | hareketleri | hareketlerini | hareketlerinin
    | hareketleriyle | hareketli | hareketlilik | hareketliliğin | hareketsiz | hareketsizliğin | harici | haricinde
    | haricindeki | harika | harikası | harita | haritalar | haritası | haritasını | haritayı | hariç | harç | has |
    hasadı | hasadın | hasar | hasara | hasarları | hasarı | hasarın | hasat | hasebiyle | hasret | hassas |
    hassasiyet | hassasiyeti | hassasiyetinin | hassasiyetle | hasta | hastada | hastadan | hastalar | hastalara |
    hastalarda | hastalardan | hastaları | hastalarımız | hastalarımıza | hastalarımızın | hastaların | hastalarına
    | hastalarında | hastalarını | hastalarının | hastalık | hastalıkla | hastalıklar | hastalıklara | hastalıklarda
    | hastalıklardan | hastalıklarla | hastalıkları | hastalıkların | hastalıklarına | hastalıklarında |
    hastalıklarındaki | hastalıklarından | hastalıklarının | hastalıklı | hastalıkta | hastalıktan | hastalıktır |
    hastalığa | hastalığı | hastalığın | hastalığına | hastalığında | hastalığından | hastalığını | hastalığının |
    hastamız | hastamıza | hastamızı | hastamızın | hastane | hastanede | hastaneden | hastaneler | hastanelerde |
    hastanelerin | hastanelerinde | hastanenin | hastaneye | hastanın | hastası | hastasının | hastaya | hastayı |
    hasılat | hat | hata | hatalar | hatalardan | hataları | hatalı | hatası | hataya | hatayı | hatlar | hatlarda |
    hatları | hatlarıyla | hatta | hattı | hattının | hatıra | hatırlanacak | hatırlatalım | hatırlatan |
    hatırlatarak | hatırlatma | hatırlatmak | hatırlatması | hatırlattı | hatırlatılan | hatırlatılarak |
    hatırlatıldı | hatırlatılması | hatırlatıyor | hatırlıyorum | hatırı | hava | havada | havadan | havalar |
    havalara | havalarda | havaların | havale | havanın | havası | havasının | havaya | havayla | havayolu | havayı
    | havlu | havuz | havuza | havuzlarda | havuzu | havuç | hayal | hayali | hayalini | hayalinin | hayallerinin |
    hayat | hayata | hayati | hayatları | hayatlarına | hayatlarında | hayatlarını | hayatlarının | hayatta |
    hayattan | hayatı | hayatım | hayatımda | hayatımı | hayatımıza | hayatımızda | hayatımızı | hayatımızın |
    hayatın | hayatına | hayatında | hayatındaki | hayatını | hayatının | hayli | hayran | hayranları | hayranlarına
    | hayranlarını | hayranlarının | hayranlarıyla | hayranlık | hayranı | hayvan | hayvanlar | hayvanlara |
    hayvanların | hayvanın | hayır | hayırlı | hayırsever | hazine | haziran | hazmı | hazımsızlık | hazır | hazırda
    | hazırdır | hazırladı | hazırladıklarını | hazırladığı | hazırladığımız | hazırlama | hazırlanacak | hazırlanan
    | hazırlanarak | hazırlandı | hazırlandıklarını | hazırlandığını | hazırlanması | hazırlanmış | hazırlanırken |
    hazırlanıyor | hazırlanıyoruz | hazırlar | hazırlayacak | hazırlayan | hazırlık | hazırlıklar | hazırlıkları |
    hazırlıklarını | hazırlıklı | hazırlıyor | hazırlığında | hazırım | hazırız | haşlama | haşlanmış | hedef |
    hedefe | hedefi | hedefimiz | hedefine | hedefini | hedefinin | hedefiyle | hedeflediklerini | hedeflediğini |
    hedeflenen | hedefleniyor | hedefler | hedeflere | hedefleri | hedeflerimiz | hedeflerin | hedeflerine |
    hedeflerini | hedeflerinin | hedefleyen | hedefliyor | hedefliyoruz | hediye | hediyeler | hekim | hekime |
    hekimi | hekimin | hekimine | hekiminin | hekimler | hekimlere | hekimleri | hekimlerin | hekimlerinden |
    hekimlerine | hekimlerinin | hektar | hektarlık | helal | hele | helikopter | helikopteri | helikopterle |
    hellip | hem | hemen | hemşire | hen | henüz | hep | hepatit | hepimiz | hepimizi | hepimizin | hepinize | hepsi
    | hepsinde | hepsinden | hepsine | hepsini | hepsinin | her | herhalde | herhangi | herkes | herkese | herkesi |
    herkesin | herkesle | herkesten | hesaba | hesabı | hesabına | hesabından | hesabını | hesabının | hesap |
    hesaplanan | hesaplandı | hesaplandığını | hesaplar | hesapları | hesapların | hesaplarına | hesaplarında |
    hesaplarını | hesaplarının | heyecan | heyecanla | heyecanlandıran | heyecanlı | heyecanlıyım | heyecanlıyız |
    heyecanı | heyecanını | heyet | heyeti | heyetin | heyetini | heyetinin | heyetle | heykel | heykeli | heykelini
    | heykelinin | heykeller | heykelleri | heykeltıraş | hi | hibe | hibrit | hijyen | hijyeni | hijyenik | hikaye
    | hikayeler | hikayeleri | hikayelerini | hikayenin | hikayesi | hikayesine | hikayesini | hikayesinin |
    hikâyelerini | hikâyesi | hikâyesini | himayesinde | hiperaktivite | hipertansiyon | his | hisse | hissedilir |
    hissediyor | hissediyorum | hissediyoruz | hisseleri | hisselerini | hissetmek | hissettiklerini | hissettim |
    hissettiriyor | hissettiği | hissettiğimiz | hissettiğini | hissi | hissine | hissini | hit | hitaben | hitap |
    hizaya | hizmet | hizmete | hizmeti | hizmetin | hizmetinde | hizmetine | hizmetini | hizmetinin | hizmetiyle |
    hizmetle | hizmetler | hizmetlerde | hizmetlerden | hizmetlere | hizmetleri | hizmetlerin | hizmetlerinde |
    hizmetlerinden | hizmetlerine | hizmetlerini | hizmetlerinin | hizmetlerle | hiç | hiçbir | hiçbiri | hiçbirinde
    | hiçe | hobi | hoca | hocam | hocamızla | hocamızın | hocası | hocaya | hocayı | holding | hoparlör | hormon |
    hormonal | hormonların | hormonu | hormonunun | hoş | hoşuma | http | https | hukuk | hukuka | hukuken | hukuki
    | hukuksal | hukuksuz | hukuku | hukukun | hummalı | hurma | hurriyet | husus | hususlar | hususlara | hususları
    | hususların | hususlarında | hususu | hususunda | huylu | huzur | huzurlu | huzuru | huzurunda | hâkim | hâlâ |
    hücre | hücreler | hücreleri | hücrelerin | hücrelerinde | hücrelerinden | hücrelerini | hücrelerinin | hücrenin
    | hücresi | hücreye | hücum | hükmetti | hükmü | hükmünün | hükumeti | hüküm | hükümet | hükümete | hükümeti |
    hükümetimizin | hükümetin | hükümetinde | hükümetine | hükümetini | hükümetinin | hükümetiyle | hükümetle |
    hükümetleri | hükümetlerin | hükümetlerinin | hükümetsiz | hükümette | hükümetten | hükümler | hükümlüler |
    hükümlülerin | hür | hırslı | hırsızlık | hırsızlığı | hız | hıza | hızda | hızla | hızlandırılması | hızları |
    hızlı | hızlıca | hızı | hızına | hızında | hızını | hızının | hızıyla | iade | iadesi | iadesine | iadesini |
    ibadet | ibaresi | ibaret | ibarettir | ibraz | icat | icin | icra | idam | idamı | idamın | idare | idari |
    iddia | iddialar | iddialara | iddiaları | iddiaların | iddialarına | iddialarını | iddialarının | iddialı |
    iddianamede | iddiası | iddiasına | iddiasında | iddiasını | iddiasının | iddiasıyla | iddiaya | ideal |
    ideolojik | idi | idrar | idrara | ifade | ifadeler | ifadelere | ifadeleri | ifadelerine | ifadelerini |
    ifadeleriyle | ifadesi | ifadesine | ifadesini | ifadesinin | ifadeyi | ifadeyle | iflas | iftar | iftara |
    iftarda | iftardan | iftarla | iftarımızı | iftarını | iftihar | ifşa | ihale | ihalede | ihalesi | ihalesinin |
    ihaleye | ihaleyi | ihbar | ihlal | ihlali | ihmal | ihmali | ihracat | ihracata | ihracatta | ihracattan |
    ihracatçı | ihracatı | ihracatımız | ihracatın | ihracatına | ihracatında | ihracatındaki | ihracatından |
    ihracatını | ihracatının | ihraç | ihtimal | ihtimaldir | ihtimali | ihtimalini | ihtimalinin | ihtimalle |
    ihtimalleri | ihtimallerinin | ihtiyaca | ihtiyacı | ihtiyacım | ihtiyacımız | ihtiyacın | ihtiyacına |
    ihtiyacını | ihtiyacının | ihtiyacınız | ihtiyacınızı | ihtiyati | ihtiyaç | ihtiyaçları | ihtiyaçlarına |
    ihtiyaçlarını | ihtiyaçlarının | ika | ikamet | ikaz | iken | iki | ikide | ikili | ikilisi | ikinci | ikincil |
    ikinciliği | ikincisi | ikincisini | ikincisinin | ikisi | ikisini | ikisinin | ikiye | ikiz | iklim | iklimi |
    iklimini | ikna | ikram | ikramiye | iktidar | iktidara | iktidarda | iktidardan | iktidarı | iktidarımız |
    iktidarın | iktidarının | iktisadi | il | ila | ilacı | ilacın | ilan | ilanı | ilave | ilavesi | ilaveten |
    ilaç | ilaçla | ilaçlar | ilaçlara | ilaçlarla | ilaçları | ilaçların | ilaçlarını | ilaçlarının | ilde | ildeki
    | ile | ilerde | ileri | ileride | ileriki | ileriye | ilerledi | ilerlediğini | ilerleme | ilerlemesi |
    ilerlemesiyle | ilerlemiş | ilerleyecek | ilerleyen | ilerliyor | iletecek | ileten | iletildi | iletildiğini |
    iletilen | iletiyorum | iletişim | iletişimde | iletişime | iletişimi | iletişimin | iletti | ilettik |
    ilettiklerini | ilettiği | ilgi | ilgiden | ilgilendiren | ilgilendiriyor | ilgilendiği | ilgilendiğini |
    ilgilenen | ilgileniyor | ilgili | ilgilidir | ilginin | ilginç | ilgisi | ilgisini | ilgisinin | ilgisiyle |
    ilgiyi | ilgiyle | ilham | ili | ilim | ilin | iliği | ilişki | ilişkiler | ilişkilerde | ilişkileri |
    ilişkilerin | ilişkilerinde | ilişkilerini | ilişkilerinin | ilişkili | ilişkim | ilişkin | ilişkinin | ilişkisi
    | ilişkisini | ilişkisinin | ilişkiye | ilişkiyi | ilk | ilke | ilkel | ilkeler | ilkeleri | ilkelerimiz |
    ilkelerimizden | ilkelerimizi | ilkelerin | ilkelerini | ilkeli | ilkesel | ilkesi | ilkesine | ilki | ilkini |
    ilkinin | ilkokul | ilköğretim | illa | illegal | iller | illerde | illerdeki | illerden | illere | illerin |
    illerinde | illerinden | iltihabi | iltihabı | iltihap | iltihaplanma | ilçe | ilçede | ilçesi | ilçesinde |
    ilçesindeki | ilçesine | im | ima | imaj | imajı | imal | imalat | imalatı | imar | imdadına | imha | imkan |
    imkanlar | imkanlarla | imkanları | imkanlarımızla | imkanlarının | imkanlarıyla | imkansız | imkanı | imkanımız
    | imkanına | imkân | imkânsız | imkânı | implant | implantlar | imza | imzaladı | imzaladıklarını | imzaladığı |
    imzalamış | imzalamıştı | imzalanacak | imzalanan | imzalandı | imzaları | imzalayacak | imzalayacaktır |
    imzalayacağı | imzalayan | imzalayarak | imzalı | imzası | imzasını | imzasıyla | imzayı | in | inanan |
    inanarak | inancı | inandıklarını | inandığımız | inandığını | inanmak | inanmıyorum | inanç | inançla |
    inanılan | inanılmaz | inanın | inanıyorlar | inanıyorum | inanıyoruz | ince | inceledi | incelediklerini |
    incelediğini | inceleme | incelemede | incelemek | incelemeler | incelemelerde | incelemelerin | incelemenin |
    incelemesi | incelemeye | incelendi | incelendiği | incelendiğinde | incelendiğini | incelenen | incelenerek |
    inceleniyor | incelenmesi | inceleyen | inceleyerek | inci | incir | incisi | inde | indeksi | indi |
    indirebilecek | indiren | indirildi | indirildiğini | indirilebilir | indirilen | indirilmesi | indirim |
    indirime | indirimine | indirimli | indirip | indiriyor | indirme | indirmek | indiği | ine | inen | inerken |
    infaz | ini | inin | inip | iniş | inişi | inkar | inkılaplarına | inme | inmesi | inmiş | inovasyon |
    inovasyona | inovasyonu | inovatif | insan | insana | insanda | insani | insanla | insanlar | insanlara |
    insanlarda | insanlardan | insanlarla | insanları | insanlarımızı | insanların | insanlarını | insanlarının |
    insanlık | insanlığa | insanlığın | insanoğlunun | insansız | insanı | insanım | insanın | insanının | instagram
    | insülin | interaktif | internet | internete | interneti | internetin | internette | internetteki | internetten
    | intihar | intikal | intikam | inç | inçlik | inşa | inşaat | inşaatta | inşaatı | inşaatın | inşaatının |
    inşallah | inşası | ip | ipek | ipi | ipotekli | iptal | iptali | iptaline | iptalini | ipucu | ipuçları | irade
    | iradeleri | iradenin | iradesi | iradesine | iradesini | iradesinin | iradeye | iradeyi | iri | irtibata | is
    | isabet | isabetli | ise | ishal | isim | isimle | isimler | isimlerden | isimlere | isimleri | isimlerin |
    isimlerinden | isimlerini | isimlerinin | isimlerle | isimli | iskele | iskelet | isme | ismi | ismin | ismini |
    isminin | ismiyle | ispat | ispatı | israf | israfına | istasyonları | istasyonlarında | istatistikler |
    istatistikleri | istatistiklerini | istavrit | istedi | istedik | istedikleri | istediklerini | istediler |
    istedim | istediği | istediğim | istediğimi | istediğimiz | istediğimizi | istediğini | istediğiniz | istek |
    istekleri | isteklerini | istekleriyle | istekli | istemediklerini | istemedim | istemediği | istemediğini |
    istemem | istemesi | istemeyen | istemez | istemi | istemiyle | istemiyor | istemiyorlar | istemiyorum |
    istemiyoruz | istemiş | istemişti | istemiştir | istendi | istendiğini | istenen | istenilen | isteniyor |
    istenmeyen | ister | isterdim | isterim | isteriz | isterken | isterlerse | isterse | isterseniz | istersiniz |
    isteyebilir | isteyecek | isteyen | isteyenler | isteyenlere | isteyenlerin | isteyip | isteğe | isteği |
    isteğimiz | isteğine | isteğiyle | istifa | istifade | istihbarat | istihdam | istihdama | istihdamın | istikrar
    | istikrara | istikrarlı | istikrarsızlık | istikrarı | istikrarın | istinaden | istirahat | istismar | istiyor
    | istiyordu | istiyordum | istiyorlar | istiyorlarsa | istiyorsa | istiyorsak | istiyorsanız | istiyorsunuz |
    istiyorum | istiyoruz | istişare | istişareler | istişareleri | isyan | itaatsizlik | ithal | ithalat | ithalatı
    | itham | itibar | itibaren | itibariyle | itibarlı | itibarı | itibarıyla | itiraf | itiraz | itirazda |
    itirazlar | itirazları | ivedi | ivme | iyi | iyice | iyidir | iyilerini | iyileşme | iyileşmenin | iyileşmeyi |
    iyileştirilmesi | iyileştirme | iyilik | iyisi | iyisini | iyiydi | iyiye | iz | izah | izi | izin | izini |
    izinleri | izinsiz | izledi | izlediği | izlediğimiz | izlediğini | izleme | izlemek | izlemekten | izlemesi |
    izlemeye | izlendi | izlenebilecek | izlenecek | izlenen | izlenim | izlenme | izlenmesi | izler | izleri |
    izlerinin | izlerken | izleyebilirsiniz | izleyecek | izleyeceğiz | izleyen | izleyenler | izleyenleri |
    izleyerek | izleyici | izleyiciler | izleyicileri | izleyicilerin | izleyicisi | izleyiciyi | izleyiciyle |
    izleyip | izliyor | izliyorum | izliyoruz | izni | izniyle | izole | iç | içe | içecek | içecekler |
    içeceklerden | içeceklere | içeceklerin | içen | içenlerde | içerde | içerdeki | içerdiği | içerdiğini |
    içerecek | içerek | içeren | içeri | içeride | içeriden | içerik | içerikler | içerikleri | içeriklerin |
    içerikli | içerir | içerisinde | içerisindeki | içerisinden | içerisine | içeriyor | içeriği | içeriğin |
    içeriğinde | içeriğine | içeriğini | içeriğinin | içermesi | içi | içilen | içilmesi | içimde | içimize | için |
    içinde | içindeki | içindeler | içinden | içindeyim | içindeyiz | içindeymiş | içindir | içine | içini | içinin
    | içinse | içip | içki | içlerinde | içlerindeki | içme | içmek | içmenin | içmesi | içmeye | içmeyi | içmeyin |
    içmiş | içsel | içten | iğne | iş | işadamları | işadamı | işaret | işareti | işaretleri | işbaşı | işbirliği |
    işbirliğinde | işbirliğine | işbirliğini | işbirliğinin | işbirliğiyle | işe | işgal | işgücü | işgücüne | işi |
    işidir | işim | işimi | işimiz | işimizi | işin | işinden | işine | işini | işinin | işkence | işlediği |
    işlediğini | işlem | işlemci | işlemcisi | işlemciye | işlemde | işlemden | işlemdir | işleme | işlemesi |
    işlemeye | işlemez | işlemi | işlemin | işleminde | işlemine | işlemini | işleminin | işlemler | işlemleri |
    işlemlerin | işlemlerini | işlemlerinin | işlemlerle | işlenen | işlenmesi | işlenmiş | işler | işlerde |
    işlerden | işlere | işleri | işlerin | işlerinden | işlerini | işleriyle | işletecek | işletilmesi | işletim |
    işletme | işletmek | işletmeler | işletmelere | işletmelerin | işletmenin | işlev | işlevi | işlevini |
    işlevleri | işlevlerini | işleyecek | işleyen | işleyişi | işleyişini | işliyor | işsiz | işsizlik | iştah |
    iştahsızlık | işte | işten | iştir | iştirak | iştiraki | işveren | işverene | işverenler | işyerinde | işçi |
    işçiler | işçileri | işçilerin | işçilik | işçiliğin | işçinin | işçisi | işçiye | işçiyi | jel | jenerasyon |
    jeopolitik | jest | jet | jinekolojik | jüri | kaba | kabak | kabiliyeti | kabin | kabineyi | kablo | kablosuz |
    kabuklu | kabul | kabulü | kabuğu | kabızlık | kadar | kadarki | kadarı | kadarını | kadarıyla | kadavradan |
    kademe | kademeli | kaderi | kaderini | kadro | kadroda | kadroları | kadrolu | kadronun | kadrosu | kadrosuna |
    kadrosunda | kadrosundan | kadrosunu | kadroya | kadroyla | kadın | kadına | kadından | kadınla | kadınlar |
    kadınlara | kadınlarda | kadınlardan | kadınlarla | kadınları | kadınlarımızın | kadınların | kadınlarının |
    kadını | kadının | kafa | kafaları | kafasında | kafasını | kafasının | kafe | kafelere | kahkaha | kahraman |
    kahramanları | kahramanı | kahvaltı | kahve | kahvenin | kakao | kala | kalabalık | kalabilir | kalacak |
    kalacağı | kalacağıma | kalacağını | kalan | kalanlar | kalanı | kalanında | kalarak | kalbe | kalbi | kalbin |
    kalbinde | kalbine | kalbini | kaldı | kaldık | kaldıkları | kaldıklarını | kaldılar | kaldım | kaldıracak |
    kaldıran | kaldırarak | kaldırdı | kaldırma | kaldırmak | kaldırması | kaldırılan | kaldırılarak | kaldırıldı |
    kaldırıldığı | kaldırılması | kaldırılmasını | kaldırılmasıyla | kaldırıyor | kaldığı | kaldığında | kaldığını |
    kale | kaleci | kalecisi | kalem | kaleme | kalemi | kalesine | kalite | kalitede | kaliteli | kalitenin |
    kalitesi | kalitesinde | kalitesinden | kalitesini | kalitesinin | kalitesiz | kaliteyi | kalkacak | kalkan |
    kalkar | kalkması | kalkmış | kalktı | kalkınma | kalkıp | kalkıyor | kalkış | kalma | kalmadan | kalmadı |
    kalmadığını | kalmak | kalmaktadır | kalmaları | kalmamaları | kalmaması | kalmamıştır | kalmanın | kalması |
    kalmasın | kalmasına | kalmasından | kalmasını | kalmasının | kalmaya | kalmayacak | kalmayı | kalmayıp | kalmaz
    | kalmıyor | kalmış | kalmıştı | kalmıştır | kalori | kalp | kalsiyum | kalsın | kalça | kalıcı | kalın |
    kalınlığında | kalıp | kalır | kalırken | kalırsa | kalıyor | kalıyoruz | kamera | kameralar | kameralara |
    kameralarla | kameranın | kamerası | kameraya | kamerayla | kamp | kampa | kampanya | kampanyalar | kampanyaları
    | kampanyası | kampanyasına | kampanyaya | kampları | kampta | kampı | kampına | kampında | kampının | kamu |
    kamuda | kamunun | kamuoyu | kamuoyuna | kamuoyunda | kamuoyunu | kamuoyunun | kamuoyuyla | kamusal | kamuya |
    kamyon | kan | kana | kanaat | kanaatinde | kanaatindeyim | kanaatine | kanal | kanalları | kanallarında |
    kanallarını | kanalı | kanalına | kanalını | kanalıyla | kanama | kanamalar | kanaması | kanat | kanda | kandaki
    | kanlı | kanser | kanserden | kansere | kanseri | kanserin | kanserinde | kanserinden | kanserine | kanserini |
    kanserinin | kanserle | kanserleri | kanserlerinin | kanserli | kanserojen | kansızlık | kanun | kanuna | kanuni
    | kanunla | kanunun | kanı | kanın | kanıt | kanıtlandı | kanıtlanmış | kanıtlayan | kaos | kaosa | kapak |
    kapalı | kapanacak | kapanacağını | kapandı | kapanması | kapanmış
  - >-
    kapanırken | kapanıyor | kapanış | kapanışa | kapanışta | kapasite | kapasitede | kapasitelerinin | kapasiteli |
    kapasitesi | kapasitesine | kapasitesini | kapasitesinin | kapasiteye | kapatan | kapatarak | kapatma |
    kapatmadık | kapatmak | kapattı | kapattım | kapatılan | kapatılarak | kapatıldı | kapatıldığı | kapatılması |
    kapatılırken | kapatıp | kapatıyor | kapağı | kaplayan | kaplı | kapma | kapsama | kapsamda | kapsamlı | kapsamı
    | kapsamına | kapsamında | kapsamındaki | kapsayacak | kapsayan | kapsülleri | kapsıyor | kaptan | kaptanlık |
    kaptanı | kapı | kapıda | kapıdan | kapılar | kapıları | kapılarımızı | kapılarını | kapılıp | kapımız | kapısı
    | kapısına | kapısında | kapısını | kapısının | kapıyı | kar | kara | karaciğer | karaciğeri | karaciğerin |
    karakter | karaktere | karakteri | karakterin | karakterini | karakterler | karakterleri | karakterlerin |
    karakterlerini | karanfil | karanlık | karanlıkta | karanlığa | karar | karara | kararda | kararla | kararlar |
    kararları | kararların | kararlarına | kararlarını | kararlarının | kararlaştırdı | kararlı | kararlılıkla |
    kararlılığını | kararlıydık | kararlıyız | kararı | kararın | kararına | kararında | kararını | kararının |
    kararıyla | karaya | karbon | karbonhidrat | kardeş | kardeşi | kardeşim | kardeşinin | kardeşlerimiz |
    kardeşlerimize | kardeşlerimizin | kardeşlerimizle | kardeşlerin | kardeşlik | kardeşliği | kardiyak |
    kardiyoloji | kardiyovasküler | kare | kariyer | kariyeri | kariyerinde | kariyerine | kariyerini | kariyerinin
    | karizmatik | karlı | karma | karmaşık | karna | karne | karnına | karnında | karnındaki | karnından | karpuz |
    karpuzun | kart | kartlar | kartları | kartlarını | kartlı | kartı | karın | karısı | karış | karıştı |
    karıştırdı | karıştırmaya | karıştırıp | karıştığı | karışık | karışıklık | karışım | karışımı | karışır | karşı
    | karşıladı | karşıladığı | karşılama | karşılamak | karşılaması | karşılamayı | karşılanacağını | karşılanan |
    karşılandı | karşılandığını | karşılanması | karşılanmasına | karşılanıyor | karşılar | karşılayacak |
    karşılayan | karşılaşacak | karşılaşan | karşılaşma | karşılaşmada | karşılaşmadan | karşılaşmalarda |
    karşılaşmaları | karşılaşmanın | karşılaşması | karşılaşmasında | karşılaşmaya | karşılaşmayı | karşılaşmış |
    karşılaştı | karşılaştık | karşılaştıkları | karşılaştırıldığında | karşılaştığı | karşılaştığımda |
    karşılaştığımız | karşılaştığını | karşılaşılan | karşılaşıyor | karşılaşıyoruz | karşılık | karşılıklı |
    karşılıksız | karşılıyor | karşılıyoruz | karşılığı | karşılığında | karşılığını | karşımıza | karşımızda |
    karşın | karşısına | karşısında | karşısındaki | karşıtlığımız | karşıtı | karşıya | karşıyayız | karşıyız | kas
    | kasa | kasasına | kasasından | kaslara | kaslarda | kasların | kaslarının | kast | kasten | kasım | kasımda |
    kat | kata | katan | katarak | kategoride | kategorileri | kategorilerinde | kategorisinde | katip | katkı |
    katkıda | katkıdan | katkılar | katkılarda | katkıları | katkılarıyla | katkımız | katkısı | katkısını |
    katkısının | katkısıyla | katkıyı | katlanarak | katliam | katlı | katma | katmak | kattan | kattı | kattığı |
    katı | katılacak | katılacağı | katılacağını | katılan | katılanlar | katılanlarla | katılanların | katılarak |
    katıldı | katıldıkları | katıldım | katıldığı | katıldığını | katılma | katılmadığı | katılmadığını | katılmak |
    katılması | katılmasını | katılmasıyla | katılmaya | katılmıyorum | katılmış | katılım | katılımcı |
    katılımcılar | katılımcılara | katılımcılardan | katılımcıları | katılımcıların | katılımlı | katılımı |
    katılımın | katılımının | katılımıyla | katılırken | katılıyor | katına | katında | katından | katıyor | kavga |
    kavgası | kavisli | kavram | kavramlar | kavramları | kavramı | kavramına | kavramını | kavrulmuş | kavun |
    kavuşacak | kavuşacağını | kavuşan | kavuşmak | kavuşması | kavuştu | kayan | kaybedebiliriz | kaybeden |
    kaybedenlerin | kaybeder | kaybederek | kaybederken | kaybediyor | kaybediyoruz | kaybetme | kaybetmeden |
    kaybetmek | kaybetmemek | kaybetmesi | kaybetmesine | kaybetmesinin | kaybetmiş | kaybetmişti | kaybetti |
    kaybettik | kaybettim | kaybettirir | kaybettiği | kaybettiğimiz | kaybettiğini | kaybolan | kaybolduğunu |
    kaybı | kaybın | kaybına | kaybını | kaybının | kaybıyla | kayda | kaydeden | kaydederek | kaydederken |
    kaydedildi | kaydedildiği | kaydedilen | kaydediliyor | kaydediyor | kaydetti | kaydı | kaydını | kaydıyla |
    kaygı | kaygılar | kaygıları | kaygısı | kayma | kayması | kaynak | kaynaklanan | kaynaklandı | kaynaklandığı |
    kaynaklandığını | kaynaklanıyor | kaynaklar | kaynaklara | kaynaklardan | kaynaklarla | kaynakları | kaynakların
    | kaynaklarına | kaynaklarından | kaynaklarını | kaynaklarının | kaynaklı | kaynağı | kaynağıdır | kaynağın |
    kaynağından | kaynağının | kayıp | kayıplar | kayıplara | kayıpları | kayıpların | kayıplarına | kayıplarını |
    kayıplarının | kayısı | kayıt | kayıtlara | kayıtları | kayıtların | kayıtlarını | kayıtlı | kayıtsız | kayıyor
    | kaza | kazada | kazalar | kazaları | kazalarının | kazan | kazanabiliyor | kazanacak | kazanacaklar |
    kazanacağı | kazanacağız | kazanan | kazananlar | kazananı | kazanarak | kazancı | kazandı | kazandık |
    kazandıkları | kazandılar | kazandım | kazandıracak | kazandıran | kazandırdı | kazandırdığı | kazandırmak |
    kazandırmanın | kazandırmaya | kazandırmış | kazandırılan | kazandırıyor | kazandığı | kazandığını | kazanma |
    kazanmak | kazanmanın | kazanması | kazanmasına | kazanmasının | kazanmaya | kazanmayı | kazanmış | kazanmıştı |
    kazanmıştır | kazanç | kazançlı | kazanılan | kazanılması | kazanım | kazanımdır | kazanımların | kazanın |
    kazanıp | kazanır | kazanırken | kazanıyor | kazası | kazasında | kazı | kaç | kaçak | kaçakçılığı | kaçan |
    kaçarak | kaçarken | kaçmamak | kaçtı | kaçtığı | kaçınmak | kaçınmalı | kaçınması | kaçınılmalı |
    kaçınılmalıdır | kaçınılması | kaçınılmaz | kaçının | kaçıp | kaçıran | kaçırdı | kaçırma | kaçırılan | kağıt |
    kaşıntı | kaşığı | kedi | kelime | kelimeler | kelimeleri | keman | kemik | kemikleri | kemiklerin | kemiğe |
    kemiği | kemoterapi | kenara | kenarında | kendi | kendileri | kendilerinde | kendilerinden | kendilerine |
    kendilerini | kendilerinin | kendileriyle | kendiliğinden | kendim | kendime | kendimi | kendimiz | kendimize |
    kendimizi | kendin | kendinden | kendine | kendini | kendiniz | kendinize | kendinizi | kendisi | kendisinde |
    kendisinden | kendisine | kendisini | kendisinin | kendisiyle | kent | kente | kenti | kentin | kentinde |
    kentindeki | kentine | kentinin | kentlerde | kentlere | kentlerinde | kentsel | kentte | kentteki | kepekli |
    kere | kesen | kesenin | kesesi | kesi | kesici | kesik | kesildi | kesildiği | kesilen | kesilerek | kesiliyor
    | kesilmesi | kesim | kesime | kesimi | kesimin | kesimini | kesimlerden | kesimleri | kesin | kesinlikle |
    kesinti | kesintiler | kesintisiz | kesintiye | kesip | kesiştiği | kesmeden | kesmek | kesti | kestiği | keten
    | keyfi | keyfini | keyif | keyifle | keyifli | kez | keşfedildi | keşfedilen | keşfetti | keşfin | keşif | kg |
    ki | kibar | kibirli | kil | kilit | kilitlemek | kilo | kiloda | kilogram | kilograma | kilogramı | kilolu |
    kilometre | kilometrelik | kilometrenin | kilosu | kilovat | kiloya | kim | kimdir | kime | kimi | kimin |
    kiminle | kimler | kimlik | kimlikleri | kimliği | kimliğini | kimliğiyle | kimse | kimseden | kimsenin |
    kimseye | kimseyi | kimseyle | kimya | kimyasal | kimyasallar | kira | kiracı | kiralama | kiralık | kiraz |
    kirli | kirliliği | kisti | kitaba | kitabı | kitabın | kitabına | kitabında | kitabından | kitabını | kitabının
    | kitabıyla | kitap | kitaplar | kitapları | kitapların | kitaplarını | kitapta | kitaptaki | kitaptan | kitle |
    kitlenin | kitlesel | kitlesi | kitlesine | kitlesini | kitleye | kişi | kişide | kişiden | kişidir | kişiler |
    kişilerce | kişilerde | kişilerden | kişilere | kişileri | kişilerin | kişilerle | kişilik | kişiliği | kişinin
    | kişisel | kişiselleştirilmiş | kişiye | kişiyi | kişiyle | klasik | klasmanında | klavye | klibi | klima |
    klinik | klip | km | koalisyon | koalisyona | koalisyonda | koalisyondan | koalisyonla | koalisyonlar |
    koalisyonların | koalisyonu | koalisyonun | koalisyonuna | koalisyonunda | koalisyonunu | koalisyonunun |
    kocaman | kod | koku | kokusu | kol | kola | kolajen | kolay | kolayca | kolaydır | kolaylaştıracak |
    kolaylaştıran | kolaylaştırmak | kolaylaştırır | kolaylaştırıyor | kolaylaşır | kolaylık | kolaylıkla |
    kolaylığı | koleksiyon | koleksiyonu | kolektif | kolesterol | kolesterolü | kolları | kollarını | kolon |
    koltuk | koltuktan | koltuğa | koltuğu | koltuğuna | koltuğunda | koltuğunu | kolu | kolunda | kolunu | komaya |
    kombine | komedi | komedyen | komik | komisyon | komisyona | komisyonda | komisyonun | komite | kompakt |
    komplikasyon | komplikasyonlar | komplikasyonları | komplo | komposto | kompozisyon | kompozisyonu |
    komutanlarının | komşu | konaklama | konan | konferans | konferansta | konferansında | konfor | konforlu |
    konforu | kongre | kongrede | kongrenin | kongresinde | kongreye | konjonktürel | konması | konsantrasyon |
    konsantre | konsept | konseptiyle | konser | konserde | konsere | konseri | konserin | konserinde | konserine |
    konserini | konserle | konserler | konserleri | konserlerle | konsol | konsolu | kontenjan | kontenjanı |
    kontrat | kontratı | kontrol | kontrolden | kontrole | kontroller | kontrolleri | kontrollerin | kontrollerinin
    | kontrollü | kontrolü | kontrolünde | kontrolünden | kontrolüne | kontrolünü | kontrolünün | konu | konuda |
    konudaki | konudur | konuk | konukları | konukların | konulabilir | konulacak | konulan | konular | konulara |
    konularak | konularda | konulardan | konularla | konuları | konuların | konularında | konularından | konularının
    | konuldu | konulduğunu | konulmalıdır | konulması | konulmuş | konulu | konum | konuma | konumda | konumu |
    konumuna | konumunda | konumundaki | konumunu | konumunun | konumuyla | konunun | konusu | konusudur | konusuna
    | konusunda | konusundaki | konusunu | konusunun | konut | konutların | konutta | konutun | konuya | konuyla |
    konuyor | konuyu | konuğu | konuşacak | konuşacağım | konuşan | konuşarak | konuşma | konuşmacı | konuşmacılar |
    konuşmada | konuşmak | konuşmalar | konuşmaları | konuşmaların | konuşmalarında | konuşmam | konuşmamız |
    konuşmanın | konuşması | konuşmasına | konuşmasında | konuşmasından | konuşmasını | konuşmasının | konuşmasıyla
    | konuşmaya | konuşmayı | konuştu | konuştuk | konuştum | konuştuğu | konuştuğumuzda | konuştuğunu | konuşulacak
    | konuşulan | konuşuldu | konuşulduğuna | konuşulması | konuşuluyor | konuşup | konuşur | konuşurken | konuşuruz
    | konuşuyor | kooperatif | koordine | korku | korkulacak | korkulu | korkunç | korkusu | korkuyorum | koro |
    koroner | koronun | korsan | korudu | koruduğu | koruduğunu | koruma | korumak | koruması | korumaya | korumayı
    | korumuş | korunan | korunma | korunmak | korunmaktadır | korunmanın | korunması | korunmasına | korur |
    korurken | koruyacak | koruyan | koruyarak | koruyor | koruyucu | kostüm | kostümleri | kota | koyacak |
    koyacağını | koyacağız | koyan | koyar | koyarak | koyarsak | koydu | koyduk | koydukları | koyduklarını |
    koydular | koyduğu | koyduğumuz | koyduğunu | koyma | koymadan | koymak | koyması | koymaya | koymuş | koymuştu
    | koymuştur | koyu | koyun | koyup | koyuyor | koyuyoruz | kozlarını | kozmetik | kozu | koşan | koşu |
    koşulacak | koşullar | koşullara | koşullarda | koşulları | koşullarına | koşullarında | koşullarının | koşuyor
    | kral | kramp | kredi | krediler | kredilerinin | krediye | krediyi | krem | kremi | kremler | kriter |
    kriterler | kriterlere | kriterleri | kriterlerini | kritik | kriz | krizden | krize | krizi | krizin | krizine
    | krizini | krizinin | krizler | krizleri | krom | kronik | kselen | kucak | kucaklayan | kucağına | kudret |
    kul | kulak | kulaklık | kulağı | kulağına | kulis | kulislerinde | kullanabilecek | kullanabileceği |
    kullanabileceğiniz | kullanabilir | kullanabilirsiniz | kullanabiliyor | kullanacak | kullanacağı | kullanan |
    kullananlar | kullananlara | kullananların | kullanarak | kullandı | kullandık | kullandıkları | kullandıklarını
    | kullandıktan | kullandılar | kullandığı | kullandığımız | kullandığına | kullandığını | kullandığınız |
    kullanma | kullanmadan | kullanmak | kullanmakla | kullanmakta | kullanmaları | kullanmalarını | kullanmanın |
    kullanmanız | kullanması | kullanmasına | kullanmasını | kullanmaya | kullanmayı | kullanmıyoruz | kullanmış |
    kullanmıştı | kullansınlar | kullanıcı | kullanıcılar | kullanıcılara | kullanıcılardan | kullanıcılarla |
    kullanıcıları | kullanıcıların | kullanıcılarına | kullanıcılarını | kullanıcılarının | kullanıcının |
    kullanıcısı | kullanıcısını | kullanıcısının | kullanıcısıyla | kullanıcıya | kullanıcıyı | kullanılabilecek |
    kullanılabileceği | kullanılabileceğini | kullanılabilen | kullanılabilir | kullanılabiliyor | kullanılacak |
    kullanılacağı | kullanılamayacak | kullanılan | kullanılarak | kullanıldı | kullanıldığı | kullanıldığına |
    kullanıldığında | kullanıldığını | kullanılmadan | kullanılmak | kullanılmaktadır | kullanılmalı |
    kullanılmalıdır | kullanılmamalı | kullanılmaması | kullanılması | kullanılmasına | kullanılmasını |
    kullanılmasının | kullanılmaya | kullanılmayan | kullanılmaz | kullanılmış | kullanılmıştır | kullanılır |
    kullanılırken | kullanılıyor | kullanılıyorsa | kullanım | kullanıma | kullanımda | kullanımları | kullanımı |
    kullanımına | kullanımında | kullanımından | kullanımını | kullanımının | kullanın | kullanıp | kullanır |
    kullanırken | kullanırsa | kullanıyor | kullanıyoruz | kullanışlı | kulvarda | kulübe | kulübümüze | kulübün |
    kulübüne | kulübünün | kulüp | kulüple | kulüpler | kulüpleri | kulüplerin | kulüplerinden | kulüpte | kulüpten
    | kum | kumanda | kumar | kumaş | kupa | kupada | kupadan | kupalar | kupalarında | kupasını | kupaya | kupayla
    | kupayı | kur | kura | kurabiliriz | kuracak | kuracaksınız | kuracağı | kuracağını | kuraklık | kural | kurala
    | kurallar | kurallara | kuralları | kurallarına | kurallarını | kuralı | kuralım | kuralının | kuramazsa |
    kuran | kurarak | kurarken | kurban | kurbanı | kurdu | kurduk | kurdukları | kurduklarını | kurdum | kurduğu |
    kurgu | kurma | kurmak | kurmalarını | kurması | kurmasının | kurmaya | kurmaylarının | kurmayı | kurmuş |
    kursiyerler | kurtardı | kurtardığı | kurtarma | kurtarmak | kurtarmaya | kurtarmış | kurtarır | kurtarıyor |
    kurtuldu | kurtulma | kurtulmak | kurtulmanın | kurtulması | kurtuluşu | kuru | kurucu | kurucuları | kurucusu |
    kurulacak | kurulamaması | kurulan | kurulana | kurulda | kuruldu | kurulduğu | kurulduğunu | kurulları |
    kurulma | kurulmalı | kurulması | kurulmasıdır | kurulmasına | kurulmasını | kurulmasının | kurulmasıyla |
    kurulmuş | kurulmuştu | kurulsun | kuruluk | kurulum | kurulun | kuruluna | kurulunda | kurulunun | kurulur |
    kurulursa | kuruluyor | kuruluğu | kuruluş | kuruluşlar | kuruluşlara | kuruluşları | kuruluşların |
    kuruluşlarından | kuruluşlarının | kuruluşu | kuruluşun | kuruluşuna | kuruluşundan | kuruluşunun | kurum |
    kuruma | kurumdan | kurumlar | kurumlara | kurumlarda | kurumlardan | kurumlarla | kurumları | kurumların |
    kurumlarına | kurumlarında | kurumlarından | kurumlarını | kurumlarının | kurumsal | kurumumuz | kurumun |
    kurumunda | kurun | kurundaki | kurup | kurutulmuş | kuruyor | kuruyoruz | kuruş | kuruşa | kurşun | kurşunsuz |
    kusma | kusur | kusurlu | kusursuz | kutladı | kutlama | kutlamaları | kutlamalarına | kutlanan | kutlayan |
    kutlu | kutluyor | kutluyorum | kutluyoruz | kutsal | kutu | kutup | kutuplaştırıcı | kutusu | kuvvet |
    kuvvetler | kuvvetli | kuyruk | kuyruklar | kuyumcular | kuyumculuk | kuzeyinde | kuzeyindeki | kuzu | kuş |
    kuşak | kuşaklar | kuşaktan | kuşağı | kuşku | kuşkusuz | kâr | kârlı | kâğıt | kök | kökenli | kökleri |
    köklerini | köklü | kökü | kökünden | köle | kömür | köprü | köprünün | körlüğe | kötü | kötülük | kötüye | köy
    | köyde | köylerde | köylü | köylüler | köyü | köyünde | köşe | köşesinde | köşesinden | küfür | küfürle |
    külfet | külliye | kült | kültür | kültüre | kültürel | kültürlü | kültürü | kültürün | kültürüne | kültürünü |
    kültürünün | küme | küresel | kürsüde | kürsüye | kütleye | kütüphane | küçük | küçükbaş | küçükler | küçülme |
    küçültme | küçüğü | kıdem | kıkırdak | kıl | kılan | kılcal | kılmaya | kılmıştır | kılıf | kılıfı | kılınacak |
    kılınan | kılıyor | kınadığını | kıran | kırarak | kırdı | kırgınlık | kırk | kırmızı | kırmızılı | kırmızılılar
    | kırsal | kırsalında | kırtasiye | kırık | kırıklığı | kırıklığına | kırıldı | kırılgan | kırılganlığını |
    kırılması | kırılmasına | kırıp | kırıyor | kısa | kısaca | kısacası | kısmen | kısmi | kısmı | kısmın | kısmına
    | kısmında | kısmından | kısmını | kısmının | kısım | kısımda | kısımları | kısımlarını | kısır | kısırlık |
    kısıtlama | kısıtlı | kıtada | kıtasında | kıyafetler | kıyafetleri | kıyasla | kıyaslandığında | kıyasıya |
    kıymetli | kıyı | kıyısından | kız | kızartma | kızartılmış | kızarıklık | kızkardeşinin | kızlar | kızları |
    kızı | kızım | kızın | kızını | kış | kışın | la | laboratuvar | laboratuvarı | lacivert | lacivertli |
    lacivertliler | lacivertlilerin | laf | laik | lakaplı | lanse | lansmanı | laparoskopik | laptop | lar | lara |
    larda | ları | ların | larına | lastiği | layık | lazer | lazerle | lazım | ld | le | lehine | leke | lekeler |
    lekeleri | lekelerin | lenf | ler | lerde | lere | leri | lerin | lezzet | lezzetli | li | librettosu | lider |
    lideri | liderin | lideriyle | liderler | liderlerden | liderlere | liderleri | liderlerin | liderlerine |
    liderlerinin | liderleriyle | liderlik | liderliğinde | liderliğini | lif | lifli | ligde | lige | ligin |
    liginde | liglerde | lik | lilerin | liman | limon | lira | liradan | liradır | liralık | liranın | liraya |
    lirayı | lisans | lisansları | lisansı | lisansını | lise | liseden | liseyi | liste | listede | listedeki |
    listeleri | listelerinde | listelerine | listelerinin | listenin | listesi | listesinde | listesine | listesini
    | listesinin | listeye | listeyi | litre | litrelik | litresi | lke | lobi | logo | logosu | logosunu | lojistik
    | lokal | lokanta | lokasyon | lokomotifi | lsquo | lt | lu | luk | lösemi | lüks | lüksü | lütfen | lı | lık |
    ma | maalesef | maaş | maaşları | maaşlarında | maaşı | macera | macerası | madalya | madalyanın | madalyayı |
    madde | maddede | maddeden | maddeler | maddelere | maddeleri | maddelerin | maddelik | maddenin | maddesi |
    maddesinde | maddesine | maddesini | maddesinin | maddeye | maddeyi | maddi | maden | madencilik | mafya |
    magnezyum | mahalle | mahallelerde | mahallenin | mahcup | mahkeme | mahkemede | mahkemeden | mahkemenin |
    mahkemeye | mahkum | mahkûm | mahremiyet | mahrum | mahsul | mail | makale | makalede | makalenin | makam |
    makama | makamda | makamları | makamı | makamın | makamına | makamında | makamından | makamını | makamının |
    makarna | makbuldür | makine | makineler | makineleri | makinesi | makinesinin | makro | maksimum | makul | mal
    | mali | maliki | maliye | maliyet | maliyeti | maliyetin | maliyetini | maliyetinin | maliyetleri |
    maliyetlerini | maliyetli | malların | malum | malzeme | malzemeler | malzemeleri | malzemelerin | malzemenin |
    malzemesi | malzemeye | malzemeyi | malı | manada | manevi | manidar | manken | mantar | mantarlar | mantarı |
    mantık | mantıklı | manuel | manyetik | maratonu | marjinal | marka | markalar | markalara | markalardan |
    markaları | markaların | markalarından | markalı | markanın | markası | markasını | markasının | markasıyla |
    markaya | markayla | market | marketlerde | maruz | masa | masada | masadan | masaj | masanın | masası |
    masasına | masasında | masaya | masaüstü | maske | masraf | masraflar | masrafları | masraflarını | masraflı |
    masrafı | master | masum | mat | matematik | matematiksel | matematiği | materyaller | mavi | mavili | mayo |
    mazbatalarını | mazbatasını | mazeret | mazlum | mazlumlara | mazlumların | mazot | maç | maça | maçlar |
    maçlara | maçlarda | maçları | maçların | maçlarında | maçlarını | maçta | maçtan | maçı | maçın | maçına |
    maçında | maçını | maçının | mağaza | mağazada | mağazalar | mağazaların | mağazalarında | mağazası | mağazayı |
    mağdur | mağlubiyet | mağlup | mecbur | mecburen | mecburiyeti | meclise | meclisin | mecliste | medeni |
    medeniyet | medeniyetin | medikal | medya | medyada | medyadaki | medyadan | medyanın | medyaya | medyayı |
    megapiksel | megapiksellik | mekan | mekanda | mekanik | mekanizmaları | mekanizmalarına | mekanizması |
    mekanların | mekanı | mektubu | mektubunda | mektup | mektupla | mektupta | mekân | melek | meme | memenin |
    memleket | memleketi | memnun | memnuniyet | memnuniyeti | memnuniyetle | memnunum | memnunuz | memur | memuru |
    men | menajer | menajeri | menajerinin | menfaat | menfaati | menfaatleri | menfi | menisküs | menopoz | mensubu
    | mensup | mensupları | mensuplarına | mensuplarının | menzil | menü | merak | merakla | meraklı | merakı |
    merakını | mercek | mercimek | merdiven | merhaba | merhum | merkez | merkezde | merkezdeki | merkeze |
    merkezimizde | merkezin | merkezinde | merkezindeki | merkezinden | merkezine | merkezini | merkezinin |
    merkezler | merkezleri | merkezlerinde | merkezlerinden | merkezlerine | merkezlerinin | merkezli | mertçe |
    mesafe | mesafede | mesafeler | mesafeli | mesafesi | mesafeyi | mesai | mesaj | mesajda | mesajla | mesajlar |
    mesajlarda | mesajlarla | mesajları | mesajların | mesajlarını | mesajlaşma | mesajı | mesajın | mesajında |
    mesajını | mesela | mesele | meseleleri | meselesi | meslek | mesleki | mesleği | mesleğinde | meta | metabolik
    | metabolizma | metabolizmanın | metabolizmayı | metal | metale | metalik | metne | metni | metnini | metotlar |
    metraj | metrajlı | metre | metrede | metreden | metrekare | metrekarelik | metrekaresi | metrekareye | metreküp
    | metreküplük | metrelik | metreye | mevcut | mevcuttur | mevki | mevsim | mevsimi | mevsiminde | mevsiminin |
    mevsimsel | mevzuat | mevzuata | meydan | meydana | meydanlara | meydanlarda | meydanında | meyilli | meyve |
    meyveler | meyvelerin | meyvelerini | meyveli | meyvesi | meyveyi | mezar | mezarı | mezhep | mezun | mezuniyet
    | mezunu | meçhul | meşgul | meşhur | meşru | meşruiyet | meşruiyetini | mg | mi | mide | midenin | mideye |
    mideyi | midir | mikro | mikrofon | mikrop | mikropların | miktar | miktarda | miktarlarda | miktarları |
    miktarı | miktarın | miktarını | miktarının | mil | milat | milimetre | millet | millete | milleti | milletim |
    milletimin | milletimiz | milletimize | milletimizin | milletin | milletine | milletinin | milletiz | milletle |
    milletten | millettir | milletvekili | milletvekilimiz | milletvekiline | milletvekilinin | milletvekiliyim |
    milletvekiliyle
  - >-
    milletvekilleri | milletvekillerimizle | milletvekillerinden | milletvekillerine | milletvekillerini |
    milletvekillerinin | milletvekilleriyle | milletvekilliği | milletçe | milli | milyar | milyara | milyarlarca |
    milyarlık | milyarı | milyon | milyona | milyondan | milyonlarca | milyonluk | milyonu | milyonun | mimari |
    mimarı | mindere | mineral | mineraller | mini | minik | minimize | minimum | minyatür | miras | misafir |
    misafirlerine | misafirlerini | misali | misin | misiniz | misli | misyon | misyonuna | miting | miydi | miyim |
    miyiz | mizahi | ml | mlerinde | mm | mobil | mobilite | mobilya | moda | model | modelde | modele | modeli |
    modelin | modelinde | modeline | modelini | modelinin | modeliyle | modelle | modeller | modelleri | modellerin
    | modellerinden | modellerini | modellerinin | modelleriyle | modellerle | moderatörlüğünde | modern | modu |
    moduna | modüler | mola | molası | monte | mor | moral | motivasyonu | motive | motor | motorlu | motoru |
    motorunu | motorunun | motosiklet | mozaik | mu | muamele | muamma | muayene | muayenesi | muayenesinde |
    muazzam | mucize | mucizevi | mudur | muhabiri | muhabirine | muhabirinin | muhacir | muhafaza | muhafazakar |
    muhafazakâr | muhakkak | muhalefet | muhalefete | muhalefeti | muhalefetin | muhalif | muhasebe | muhasebemizi |
    muhatabı | muhatap | muhtaç | muhtemel | muhtemelen | muhteşem | mukavele | mukavelesi | multimedya | musunuz |
    mutabakat | mutabakata | mutasyonun | mutfak | mutfağı | mutfağında | mutfağından | mutlak | mutlaka | mutlu |
    mutluluk | mutlulukları | mutluluğu | mutluluğunu | mutluyum | mutluyuz | mutsuz | mutsuzluk | muydu | muyuz |
    muz | mü | mübarek | mücadele | mücadelede | mücadeleden | mücadelenin | mücadelesi | mücadelesinde |
    mücadelesine | mücadelesini | mücadelesinin | mücadeleye | mücadeleyi | mücevher | müdahale | müdahaleler |
    müdahalelere | müdahalenin | müdahalesi | müdahaleyi | müddetçe | müdürleri | müdürlüğüne | müebbet | mühendis |
    mühendisi | mühendisler | mühendisleri | mühendislerinin | mühendislik | mühendisliği | mühim | müjde | müjdesi
    | mükemmel | mülteci | mültecilere | mültecilerin | mültecilerle | mümkün | mümkündür | mümkünse | münhasır |
    müracaat | müreffeh | müsaade | müsabaka | müsabakalarda | müsabakaları | müsabakalarında | müsait | müteakip |
    mütevazı | müthiş | müzakere | müzakereler | müzakerelerin | müzayede | müzayedede | müze | müzede | müzeleri |
    müzenin | müzesinde | müzesine | müzeyi | müzik | müzikal | müzikle | müzikler | müzikleri | müziklerini |
    müziklerinin | müzikli | müzikseverlerle | müzisyen | müzisyenin | müziğe | müziği | müziğin | müziğine |
    müziğini | müziğinin | müşteki | müşteri | müşteriler | müşterilere | müşterileri | müşterilerimiz |
    müşterilerimize | müşterilerin | müşterilerinden | müşterilerine | müşterilerinin | müşterinin | müşteriye | mı
    | mıdır | mısınız | mıydı | mıyım | mıyız | na | naaşı | nabız | nadide | nadir | nadiren | nakil | nakiller |
    nakillerinin | nakit | nakledildi | naklen | nakli | naklin | naklinde | naklini | naklinin | namaz | namazı |
    namazına | namazını | namazının | namusum | nane | narenciye | nasip | nasıl | navigasyon | nazaran | nazik | nc
    | nca | nce | nci | ncı | nd | nda | ndaki | ndan | nde | ndeki | nden | ne | neden | nedenden | nedene | nedeni
    | nedenini | nedeninin | nedeniyle | nedenle | nedenler | nedenlerden | nedenleri | nedenlerinden | nedenlerle |
    nedir | nefes | nefesini | nefret | negatif | neler | nelerdir | nelere | nelerin | nelik | nem | nemli | nerede
    | nereden | neredeyse | neresinde | nereye | nesil | nesiller | nesillere | nesillerin | nesli | neslin | net |
    netice | neticesinde | netim | netimi | netleşecek | netlik | nevi | ney | neydi | neye | neyi | neyin | neyse |
    nezaretinde | nezdinde | neşeli | ni | nice | nihai | nihayet | nin | nisan | nispeten | nitelendirdiği |
    nitelendirilen | nitelik | nitelikli | nitelikte | niteliği | niteliğinde | niteliğindeki | niteliğini | niye |
    niyet | niyeti | niyetinde | niyetle | niyetli | niçin | nişasta | nk | nl | nohut | nokta | noktada | noktadaki
    | noktadan | noktadayız | noktaladı | noktalar | noktalara | noktalarda | noktalardan | noktaları | noktalarında
    | noktalarından | noktalarını | noktanın | noktası | noktasına | noktasında | noktasından | noktaya | noktayı |
    normal | normalde | normalden | normaldir | normale | nostaljik | not | nota | notlarını | notu | notuna |
    notunu | notunun | nu | numara | numaralı | numarası | numarasını | numarasının | numaraya | numune | nun | nya
    | nöbet | nöroloji | nörolojik | nü | nüfus | nüfusa | nüfuslu | nüfusu | nüfusun | nüfusunun | nükleer | nün |
    nı | nın | obezite | obezitenin | objektif | ocak | ocağı | oda | odaklama | odaklanan | odaklanma | odaklanmak
    | odaklı | odaları | odalarına | odalarında | odasına | odasında | odasının | odaya | odağı | odun | of | off |
    ofis | ok | oksijen | okudu | okuduktan | okudum | okuduğu | okuduğum | okul | okula | okulda | okuldan |
    okullarda | okulların | okulun | okuma | okumak | okuması | okumaya | okumayı | okumuştu | okundu | okur |
    okurken | okuru | okuyan | okuyor | okuyorum | okuyucu | okuyucuya | okuyup | ol | olabildiğince | olabilecek |
    olabileceklerini | olabileceği | olabileceğine | olabileceğini | olabilen | olabilir | olabilirdi | olabiliriz |
    olabilirler | olabilirsiniz | olabiliyor | olabilme | olabilmek | olabilmektedir | olabilmesi | olacak |
    olacaklar | olacaklardır | olacaklarını | olacaksa | olacaktı | olacaktır | olacağı | olacağım | olacağına |
    olacağını | olacağının | olacağız | olalım | olamadı | olamadığı | olamayacak | olamayan | olamaz | olan |
    olanak | olanakları | olanaklarını | olanağı | olanlar | olanlara | olanlarda | olanlardan | olanları |
    olanların | olanı | olarak | olası | olasılık | olasılıkla | olasılığı | olasılığını | olasılığının | olay |
    olaya | olayla | olaylar | olaylara | olaylarda | olaylardan | olayları | olayların | olaylı | olayı | olayım |
    olayın | olağan | olağanüstü | oldu | olduk | oldukları | olduklarına | olduklarını | olduktan | oldukça |
    oldular | oldum | olduysa | olduğu | olduğum | olduğumu | olduğumuz | olduğumuzu | olduğuna | olduğunca |
    olduğunda | olduğundan | olduğunu | olduğunun | olduğunuz | olduğunuzu | olgun | olimpiyat | olma | olmadan |
    olmadı | olmadıkları | olmadıklarını | olmadıkça | olmadım | olmadığı | olmadığımız | olmadığına | olmadığında |
    olmadığından | olmadığını | olmadığının | olmak | olmakla | olmaksızın | olmakta | olmaktadır | olmaktan |
    olmaktır | olmaları | olmalarına | olmalarını | olmalarının | olmalı | olmalıdır | olmalıyız | olmam | olmamak |
    olmamakla | olmamalı | olmamalıdır | olmaması | olmamasına | olmamız | olmamıza | olmamızı | olmamış | olmamıştı
    | olmamıştır | olmanın | olmanız | olmasa | olmasaydı | olması | olmasıdır | olmasın | olmasına | olmasından |
    olmasını | olmasının | olmasıyla | olmaya | olmayabilir | olmayacak | olmayacaktır | olmayacağı | olmayacağını |
    olmayan | olmayanlar | olmayanların | olmayı | olmayınca | olmaz | olmazsa | olmazı | olmuyor | olmuyordu |
    olmuyorsa | olmuş | olmuştu | olmuştur | olsa | olsalar | olsam | olsaydı | olsun | olsunlar | olumlu | olumsuz
    | olun | olunca | olunması | olup | olur | olurdu | olurken | olurlar | olurlarsa | olursa | olursak | olursanız
    | olurum | oluruz | oluyor | oluyordu | oluyorlar | oluyorsa | oluyorsunuz | oluyorum | oluyoruz | oluşabilecek
    | oluşabilir | oluşacak | oluşan | oluşmakta | oluşmaktadır | oluşmaması | oluşması | oluşmasına | oluşmasında |
    oluşmasını | oluşmasının | oluşmuş | oluşsun | oluştu | oluşturacak | oluşturacağı | oluşturan | oluşturarak |
    oluşturdu | oluşturduk | oluşturdukları | oluşturduğu | oluşturduğumuz | oluşturduğuna | oluşturduğunu |
    oluşturma | oluşturmak | oluşturmaktadır | oluşturmaya | oluşturulacak | oluşturulan | oluşturuldu |
    oluşturulması | oluşturulmasına | oluşturulmasının | oluşturulmuş | oluşturup | oluşturur | oluştururken |
    oluşturuyor | oluştuğu | oluştuğunu | oluşu | oluşumu | oluşumuna | oluşumunda | oluşumunu | oluşur | oluşuyor |
    oluşuyordu | omurga | omurilik | omuz | omuza | on | ona | onarım | onarımı | onay | onaylanan | onaylı | onayı
    | onbinlerce | onda | ondan | onlar | onlara | onlarca | onlardan | onlarla | onları | onların | online | onu |
    onun | onunla | onur | onurlandırdı | onurlu | onursal | onurunu | opera | operasyon | operasyonda | operasyonla
    | operasyonlar | operasyonlarda | operasyonları | operasyonlarının | operasyonu | operasyonun | operatör |
    operatörü | opsiyon | opsiyonlu | optik | orada | oradaki | oradan | oralarda | oran | oranda | oranla |
    oranları | oranlarına | oranlarında | oranlarını | oranlarının | orantılı | oranı | oranın | oranına | oranında
    | oranındaki | oranını | oranının | oranıyla | orası | oraya | ordusunun | organ | organik | organizasyon |
    organizasyona | organizasyonda | organizasyonları | organizasyonu | organizasyonun | organizasyonuyla | organize
    | organlara | organları | organların | organlarında | organlarını | organlarının | organı | organının | orijinal
    | orkestra | orta | ortada | ortadadır | ortadan | ortak | ortakları | ortaklarından | ortaklaşa | ortaklık |
    ortaklığı | ortalama | ortalaması | ortalamasına | ortalamasının | ortalarında | ortam | ortama | ortamda |
    ortamlarda | ortamı | ortamın | ortamına | ortamında | ortamını | ortamının | ortasında | ortaya | ortağı |
    ortağımız | ortopedi | orucu | orucun | oruç | otel | otelde | otele | oteli | oteller | otellerde | otellerin |
    otizm | otobüs | otobüsü | otomatik | otomobil | otomobili | otomobilin | otomobiller | otomotiv | otopark |
    oturacak | oturalım | oturan | oturarak | oturdu | oturdukları | oturduğu | oturma | oturması | oturum |
    oturumda | oturumunda | oturup | oturur | otururken | oturuyor | ouml | over | oy | oyla | oylama | oylamada |
    oyları | oyların | oylarını | oynadı | oynadık | oynadıkları | oynadım | oynadığı | oynadığım | oynadığını |
    oynama | oynamak | oynamaktan | oynamanın | oynaması | oynamaya | oynamayı | oynanacak | oynanan | oynandı |
    oynarken | oynayacak | oynayacağı | oynayan | oynayıp | oynuyor | oyu | oyun | oyuna | oyuncak | oyuncu |
    oyuncular | oyunculara | oyunculardan | oyuncularla | oyuncuları | oyuncularımız | oyuncuların | oyuncularına |
    oyuncularından | oyuncularını | oyuncularının | oyunculuk | oyuncunun | oyuncusu | oyuncuya | oyuncuyla |
    oyuncuyu | oyunda | oyundan | oyunlar | oyunlara | oyunlarda | oyunları | oyunların | oyunlarından | oyunlarını
    | oyunlarının | oyunu | oyunun | oyununda | oyununu | oyunuyla | oyuyla | oğlu | oğlunu | pahalı | paket |
    paketi | pamuk | panel | panelde | panele | paneli | panik | pankreas | para | paralar | paraları | paraların |
    paralel | paranın | parasal | parası | parasını | parasıyla | paraya | parayı | paritesi | parlak | parlamenter
    | parlamento | parlamentoda | parlamentonun | parlamentoya | parlayan | parmak | parsel | parti | partide |
    partiden | partidir | partiler | partilerden | partilere | partileri | partilerimiz | partilerimizin |
    partilerin | partilerinin | partilerle | partili | partililer | partim | partimiz | partimize | partimizi |
    partimizin | partinin | partisi | partisinin | partiye | partiyi | partiyiz | partiyle | parça | parçalar |
    parçaları | parçaların | parçalarına | parçalarını | parçalarının | parçalarıyla | parçanın | parçası |
    parçasını | pasta | patates | patent | patenti | patentleri | patlama | patlamaları | patolojik | patronu | pay
    | paya | paylaşacak | paylaşan | paylaşarak | paylaşma | paylaşmak | paylaşmaya | paylaştı | paylaştık |
    paylaştılar | paylaştığı | paylaşılan | paylaşıldığı | paylaşım | paylaşımı | paylaşıyor | paylaşıyoruz | payı |
    payına | payını | payının | pazar | pazara | pazarda | pazardan | pazarlama | pazarlara | pazarlarda | pazarlık
    | pazarlıklar | pazartesi | pazarı | pazarın | pazarına | pazarında | pazarındaki | pazarından | pazarının |
    pedal | pek | peki | pembe | penis | per | perakende | perde | perdede | perdelik | perdeye | performans |
    performansa | performansla | performanslar | performansları | performansı | performansın | performansını |
    performansının | performansıyla | periyodik | periyotta | personel | personeli | personelin | personeline |
    personelinin | perşembe | petrol | petrolün | peynir | peşin | peşinde | peşinden | peşine | pide | pidenin |
    piksel | pil | pilav | pilavı | pilot | pilotlar | pirinç | piyanist | piyano | piyasa | piyasada | piyasadaki |
    piyasadan | piyasalar | piyasalarda | piyasalardaki | piyasaları | piyasaların | piyasalarında | piyasanın |
    piyasası | piyasasına | piyasasında | piyasasının | piyasaya | pişirme | pişman | pişmanlık | plaj | plak |
    plaket | plan | plana | planda | planladıklarını | planladığı | planlama | planlaması | planlanan | planlandığı
    | planlandığını | planlanıyor | planları | planlarını | planlayan | planlı | planlıyor | planlıyoruz | planı |
    plastik | platform | platforma | platformda | platformlar | platformu | platformunda | play | polemik | polis |
    polise | polisi | polisin | politik | politika | politikalar | politikaları | politikaların | politikalarını |
    politikalarının | politikası | politikasını | politikasının | politikaya | pop | popüler | porsiyon | portakal |
    portalı | posa | posalı | posta | potansiyel | potansiyeli | potansiyeline | potansiyelini | potasyum | poz |
    pozisyon | pozisyonda | pozisyonu | pozisyonunda | pozitif | pratik | prematüre | prensip | prestijli | prim |
    primi | problem | problemi | problemler | problemlerden | problemlere | problemleri | problemlerin |
    problemlerine | profesyonel | profil | profili | program | programa | programda | programla | programlar |
    programlarla | programları | programlarına | programlarında | programlarını | programlarının | programı |
    programın | programına | programında | programından | programını | programının | programıyla | proje | projede |
    projeler | projelerden | projelere | projeleri | projelerin | projelerine | projelerini | projelerinin |
    projelerle | projemiz | projenin | projesi | projesinde | projesine | projesini | projesinin | projesiyle |
    projeye | projeyi | projeyle | prostat | protein | protesto | protez | protokol | protokole | protokolü |
    prototip | prömiyer | psikiyatrik | psikolojik | pten | puan | puana | puanda | puandan | puanla | puanlık |
    puanı | puanını | pul | pürüz | pürüzsüz | radar | radarına | radikal | radyasyon | radyo | radyolojik | raf |
    rafa | raflarda | raflardaki | rahat | rahatlama | rahatlatır | rahatlık | rahatlıkla | rahatsız | rahatsızlık |
    rahatsızlıkları | rahatsızlıkların | rahatsızlığı | rahatsızlığının | rahim | rahmet | rahmetle | rahmetli |
    rakam | rakamlar | rakamlara | rakamlarla | rakamları | rakamların | rakamlarına | rakamlarının | rakamı |
    rakamın | rakamının | rakibi | rakibimiz | rakibine | rakibini | rakibinin | rakip | rakipleri | rakiplerinin |
    ramazanda | ramazanın | randevu | rant | rapor | rapora | raporda | raporlar | raporları | raporu | raporuna |
    raporunda | raporunu | rastlanan | rastlandı | rastlandığını | rastlanmadı | ray | rayına | razı | rağbet |
    rağmen | rd | re | reaksiyon | reddetmek | reddetti | reddi | reel | refah | refahı | referans | reflü | reform
    | reformlar | reformlara | reformları | reformların | rehabilitasyon | rehber | rejim | rejimi | rejiminin |
    rekabet | rekabete | rekabeti | rekabetin | reklam | rekolte | rekoltenin | rekor | rekora | rekoru | rekorunu |
    ren | rencide | rengi | renginin | renk | renklere | renklerine | renkli | renkte | repo | resim | resimler |
    resimleri | resmen | resmi | ressam | restoran | restorasyon | restore | ret | rev | revize | rezene |
    rezervasyon | rezervi | rezonans | reçete | rica | risk | riske | riski | riskin | riskine | riskini | riskinin
    | riskiyle | riskler | riskleri | risklerin | riskli | ritim | rk | rkiye | rl | robot | robotik | rock | rol |
    rolleri | rollerini | rolü | rolünde | rolünü | roman | romantik | romanı | rozetini | ruh | ruhsal | ruhsat |
    ruhu | ruhuna | ruhunu | ruhunun | rutin | röportaj | röportajda | rüyası | rüzgar | rüzgarı | rüşvet | saat |
    saate | saati | saatin | saatinde | saatler | saatlerce | saatlerde | saatleri | saatlerinde | saatlerinden |
    saatlerine | saatlerini | saatlik | saatte | saatten | sabah | sabaha | sabahları | sabahı | sabit | sabır |
    sabırla | sabırlı | sabırsızlanıyorum | sabırsızlıkla | sade | sadece | sadık | saf | safhada | saha | sahada |
    sahadaki | sahadan | sahasında | sahasının | sahaya | sahibi | sahibinden | sahibine | sahibini | sahibinin |
    sahibiz | sahil | sahip | sahipler | sahipleri | sahiplerine | sahiplerini | sahiplerinin | sahipliği |
    sahipliğinde | sahipliğini | sahipsiz | sahiptir | sahne | sahnede | sahnelediği | sahnelenecek | sahnelenen |
    sahnelere | sahneleri | sahneleyecek | sahnenin | sahnesi | sahnesinde | sahneye | sahneyi | sahte | sahur |
    sahura | sahurda | sahurdan | sakat | sakatlanan | sakatlık | sakatlıklar | sakatlığı | sakin | sakinleri |
    sakinlerinin | saklanması | saklayın | saklı | sakın | sakınca | sakıncalı | salata | salatalık | saldırganlar |
    saldırı | saldırılar | saldırılara | saldırıları | saldırıların | saldırıya | saldırıyı | salgın | sallayarak |
    salon | salona | salonda | salonları | salonuna | salonunda | salt | saman | samimi | samimiyet | samimiyeti |
    samimiyetle | sana | sanal | sanat | sanata | sanatla | sanatsal | sanatsever | sanatseverler | sanatseverlerin
    | sanatseverlerle | sanatçı | sanatçılar | sanatçılara | sanatçıları | sanatçıların | sanatçılarından |
    sanatçının | sanatçısı | sanatçıya | sanatı | sanatın | sanatına | sanatının | sanayi | sanayici | sanayinde |
    sanayinin | sandalyeye | sandık | sandıkta | sandıktan | sandığa | saniye | saniyede | saniyelik | sanki |
    sanmıyorum | santimetre | santimetrelik | santral | sanık | sanılıyor | sanırım | sanıyorum | saptanan |
    saptandı | saptandığını | sarf | sarı | sarılık | satan | satarak | satmak | satmaya | satmıştı | sattı |
    sattığı | satılacak | satılan | satıldı | satıldığı | satıldığını | satılması | satılmasını | satılmıştı |
    satılırken | satılıyor | satın | satır | satırbaşları | satıyor | satıyoruz | satış | satışa | satışlar |
    satışlarda | satışları | satışların | satışlarında | satışlarını | satışlarının | satışta | satıştan | satışı |
    satışın | satışına | satışında | satışını | satışının | savaş | savaşa | savaşı | savcı | savcılık | savcılığa |
    savunan | savunarak | savundu | savunma | savunmada | savunması | savunmasında | savunmasını | savunmayı |
    savunucusu | savunuyor | sayede | sayesinde | sayfa | sayfada | sayfalarda | sayfaları | sayfalarına |
    sayfalarını | sayfalık | sayfası | sayfasına | sayfasında | sayfasından | saygı | saygılarımı | saygın |
    saygının | saygısızlık | saygıyla | sayı | sayıda | sayıdaki | sayılabilecek | sayılabilir | sayılan | sayılar |
    sayıları | sayılı | sayılık | sayım | sayımız | sayının | sayısal | sayısı | sayısına | sayısında | sayısındaki
    | sayısını | sayısının | sayısıyla | sayısız | sayıya | sayıyor | saç | saçlar | saçları | sağ | sağduyulu |
    sağladı | sağladık | sağladıkları | sağladıklarını | sağladığı | sağladığını | sağlam | sağlama | sağlamak |
    sağlamaktadır | sağlamalıyız | sağlamanın | sağlaması | sağlamaya | sağlamış | sağlamıştı | sağlamıştır |
    sağlanabiliyor | sağlanacak | sağlanamazsa | sağlanan | sağlandı | sağlandığını | sağlanmalıdır | sağlanması |
    sağlanmasına | sağlanmış | sağlanmıştır | sağlanır | sağlanıyor | sağlar | sağlarken | sağlayabilir |
    sağlayabilmek | sağlayacak | sağlayacaktır | sağlayacağı | sağlayacağını | sağlayacağız | sağlayamadı | sağlayan
    | sağlayarak | sağlayın | sağlık | sağlıklı | sağlıksız | sağlıkta | sağlıyor | sağlıyoruz | sağlığa | sağlığı |
    sağlığımız | sağlığın | sağlığına | sağlığını | sağlığının | sağlığınızı | sağolsun | se | seans | seansta |
    sebebi | sebebinin | sebebiyet | sebebiyle | sebep | sebeple | sebepler | sebeplerden | sebepleri |
    sebeplerinden | sebeplerle | sebepten | sebze | sebzeler | sedan | sefer | seferber | seferde | seferinde |
    sekiz | seks | sektör | sektörde | sektördeki | sektöre | sektörler | sektörlerde | sektörleri | sektörlerin |
    sektörü | sektörün | sektöründe | sektöründeki | sektörüne | sektörünü | sektörünün | selamlıyorum | selfie |
    sembolik | sembolü | seminer | sempozyum | semtinde | sen | senaryo | senaryoları | senaryosu | senaryosunu |
    sendika | sendrom | sendromu | sendromun | sendromuna | sendromunun | sene | senede | senedi | senedir | seneki
    | senelik | senenin | seneye | senfonik | seni | senin | sensörü | seramik | serbest | serdi | sergi | sergide |
    sergiledi | sergilediği | sergilendiği | sergilenecek | sergilenen | sergileniyor | sergilenmesi | sergileri |
    sergileyecek | sergileyen | sergiliyor | serginin | sergisi | sergisine | sergisini | sergiyi | seri | seride |
    serin | serinin | serisi | serisinde | serisindeki | serisine | serisinin | sermaye | sert | sertifika |
    sertifikalı | sertifikası | sertifikasını | sertliği | servis | servisi | servisini | servisleri | servislerinin
    | serüvenini | ses | sesi | sesini | seslendi | seslendirdi | seslendirdiği | seslendirecek | seslendiren |
    seslendirildi | seslenen | seslenerek | sesleniyorum | sesler | sesleri | seslerini | sesli | sessiz | set |
    sete | seti | setin | setlerle | sette | sevdikleri | sevdiği | sevdiğim | sevdiğimiz | seven | sevenleri |
    sevenlerine | sevenleriyle | severler | severlerin | sevgi | sevgili | sevgisini | sevilen | sevinci | sevincini
    | sevindirici | sevinç | seviye | seviyede | seviyelerde | seviyelere | seviyelerinde | seviyelerine |
    seviyelerinin | seviyesi | seviyesinde | seviyesinden | seviyesindeydi | seviyesine | seviyesini | seviyesinin |
    seviyeye | seviyor | seviyorum | sevk | seyahat | seyir | seyirci | seyircinin | seyircisi | seyirciye |
    seyirciyi | seyirciyle | seyreden | seyreder | seyrediyor | seyretmesi | seyri | seyrini | sezaryen | sezon |
    sezona | sezonda | sezondur | sezonu | sezonun | sezonuna | sezonunda | sezonunu | sezonunun | seçen | seçenek |
    seçenekler | seçenekleri | seçeneklerine | seçeneklerini | seçeneği | seçeneğin | seçeneğine | seçeneğini |
    seçeneğinin | seçildi | seçildikten | seçildiği | seçilecek | seçilen | seçilerek | seçilme | seçilmesi |
    seçilmiş | seçilmişti
  - >-
    seçim | seçimde | seçimden | seçime | seçimi | seçimin | seçiminde | seçiminden | seçimine | seçimini |
    seçiminin | seçimle | seçimler | seçimlerde | seçimlerden | seçimlere | seçimleri | seçimlerin | seçimlerinde |
    seçimlerinden | seçimlerine | seçimlerinin | seçimleriyle | seçimlerle | seçiyor | seçkin | seçme | seçmen |
    seçmeni | seçmenin | seçmenlerin | seçti | seçtiği | si | siber | sigara | sigaradan | sigaranın | sigorta |
    sigortalı | sigortası | silah | silahla | silahları | silahlı | silikon | simge | simgesi | sindirim | sindirime
    | sindirimi | sinema | sinemanın | sineması | sinemasına | sinemasında | sinemasının | sinemaya | single | sini
    | sinin | sinir | sinsi | sinyal | sinyali | sinyalini | sinüzit | sipariş | siparişi | siparişler | sistem |
    sistemde | sisteme | sistemi | sistemik | sistemimiz | sistemin | sisteminde | sisteminden | sistemine |
    sistemini | sisteminin | sistemiyle | sistemle | sistemler | sistemleri | sistemlerinde | sistemlerine |
    sistemlerini | sistemlerinin | sistemleriyle | sistemli | site | siteler | siteleri | sitelerin | sitelerinde |
    sitelerinden | sitelerine | sitelerini | sitelerinin | sitem | sitenin | sitesi | sitesinde | sitesindeki |
    sitesinden | sitesine | sitesini | sitesinin | siteye | sivil | sivilce | siyah | siyasal | siyaset | siyasete |
    siyaseten | siyaseti | siyasetin | siyasetinde | siyasetine | siyasetini | siyasetinin | siyasetle | siyasette |
    siyasetteki | siyasetten | siyasetçi | siyasetçiler | siyasetçilerin | siyasi | siyasilerin | siz | sizden |
    size | sizi | sizin | sizinle | sizler | sizlere | sizleri | sizlerin | sizlerle | skor | skorla | skoru |
    sloganı | sloganıyla | soda | sofralarında | sohbet | sokacak | sokak | sokaklarda | sokaklarında | sokakta |
    sokan | sokağa | sokmak | soktu | sol | solist | solisti | solo | soluk | soluklu | solunum | somut | son | sona
    | sonbahar | sonları | sonlarında | sonra | sonrada | sonradan | sonraki | sonrası | sonrasına | sonrasında |
    sonrasındaki | sonsuz | sonsuza | sonu | sonuca | sonucu | sonucudur | sonucun | sonucuna | sonucunda | sonucunu
    | sonucunun | sonuna | sonunda | sonundan | sonunu | sonuç | sonuçla | sonuçlanan | sonuçlandı | sonuçlanması |
    sonuçlar | sonuçlara | sonuçlarla | sonuçları | sonuçların | sonuçlarına | sonuçlarında | sonuçlarından |
    sonuçlarını | sonuçlarının | sonuçlarıyla | sonuçta | soprano | soran | sordu | sordum | sorduğumuz |
    sorgulaması | sormadan | sormak | sorması | soru | sorulan | sorular | sorulara | soruları | soruların |
    sorularına | sorularını | soruldu | sorulduğunda | sorulması | sorumlu | sorumluluk | sorumlulukları |
    sorumluluğu | sorumluluğumuz | sorumluluğun | sorumluluğunu | sorumluluğunun | sorumlusu | sorun | soruna |
    sorunlar | sorunlara | sorunlardan | sorunlarla | sorunları | sorunların | sorunlarına | sorunlarından |
    sorunlarını | sorunlarının | sorunlu | sorunsuz | sorunu | sorunumuz | sorunun | sorununa | sorununu | sorununun
    | sorunuyla | sorusu | sorusuna | sorusunu | sorusunun | soruya | soruyor | soruyorum | soruyu | soruşturma |
    soruşturmanın | soruşturması | sosyal | sosyo | soya | soyunma | soyut | sozdemir | soğan | soğuk | soğutma |
    soğuğa | spekülasyon | sperm | sponsor | sponsorluk | sponsorluğunda | spor | spora | sporcu | sporcular |
    sporculara | sporcuları | sporcuların | sporcunun | sporcusu | sporlar | sporlarında | sportif | sporu | sporun
    | sporuna | st | stada | standart | standartlar | standartları | standartlarında | standartlarını | standında |
    stat | sterlin | sterline | stil | stok | stoper | strateji | stratejik | stratejisi | stratejisinin | stres |
    strese | stresli | stüdyo | stüdyoda | su | suda | sudan | sulama | suları | sularında | sulu | sunacak |
    sunacağı | sunacağız | sunan | sunarken | sunarız | sundu | sunduk | sunduklarını | sunduğu | sunduğumuz |
    sunduğunu | suni | sunma | sunmak | sunması | sunmaya | sunmuş | sunuculuğunu | sunucusu | sunulacak |
    sunulacağı | sunulacağını | sunulan | sunuldu | sunulduğu | sunulması | sunuluyor | sunum | sunumda | sunumu |
    sunumunda | sunumuyla | sunuyor | sunuyorum | sunuyoruz | suretiyle | susuz | susuzluk | suya | suyla | suyu |
    suyun | suyunu | suyunun | suç | suçlamasıyla | suçlanan | suçlardan | suçları | suçlu | suçu | suçun | suçundan
    | suçunu | söyledi | söyledik | söyledikleri | söylediklerini | söylediler | söyledim | söylediği | söylediğim |
    söylediğini | söylem | söylemek | söylemem | söylemesi | söylemeye | söylemeyi | söylemi | söylemiş | söylemişti
    | söylemiştim | söylemleri | söylendi | söylenebilir | söylenecek | söylenen | söyleniyor | söylentiler |
    söylentileri | söyler | söylerken | söyleyebilirim | söyleyebiliriz | söyleyecek | söyleyen | söyleyerek |
    söyleyeyim | söyleşi | söyleşiler | söylüyor | söylüyorlar | söylüyorum | söylüyoruz | söz | sözcüsü | sözde |
    sözkonusu | sözler | sözleri | sözlerin | sözlerinden | sözlerine | sözlerini | sözlerinin | sözleriyle |
    sözlerle | sözleşme | sözleşmeleri | sözleşmeli | sözleşmesi | sözleşmesini | sözleşmesinin | sözleşmeye | sözlü
    | sözü | sözün | sözüne | sözünü | sünnet | sürat | süratle | süratli | sürdü | sürdürdü | sürdürdüğü |
    sürdürdüğünü | sürdürecek | sürdüreceğiz | sürdüren | sürdürerek | sürdürmek | sürdürmesi | sürdürülebilir |
    sürdürülen | sürdürülmesi | sürdürürken | sürdürüyor | sürdürüyoruz | sürdüğü | sürdüğünü | süre | sürece |
    sürecek | süreceğini | süreci | sürecin | sürecinde | sürecindeki | sürecinden | sürecine | sürecini | sürecinin
    | süreciyle | sürede | süreden | süredir | sürekli | süreli | süreliğine | süren | sürenin | sürer | sürerek |
    sürerken | süresi | süresince | süresine | süresini | süresinin | süresiz | süreye | süreyi | süreyle | süreç |
    süreçleri | süreçlerini | süreçte | süreçten | sürmesi | sürmesini | sürpriz | sürprizi | sürü | sürücü |
    sürücüler | sürüldü | sürülecek | sürülen | sürülüyor | sürümü | sürümüne | sürümünü | sürümünün | sürüncemede |
    sürüyor | sürüş | süt | sütlü | sütü | sı | sıcak | sıcaklık | sıcaklığı | sıcaklığını | sıcaklığının | sıfatı |
    sıfatıyla | sıfır | sık | sıklıkla | sıklıkta | sıklığı | sıklığını | sıklığının | sıkça | sıkı | sıkılmış |
    sıkıntı | sıkıntılar | sıkıntılara | sıkıntılardan | sıkıntıları | sıkıntıların | sıkıntılı | sıkıntısı |
    sıkıntıya | sıkıntıyı | sınav | sınava | sınavı | sınıf | sınıfa | sınıfta | sınıfının | sınır | sınırda |
    sınırlaması | sınırlar | sınırları | sınırların | sınırlarına | sınırlarını | sınırlı | sınırsız | sınırı |
    sınırına | sınırında | sınırındaki | sınırının | sır | sıra | sırada | sıradan | sıradışı | sıraladı | sıralama
    | sıralaması | sıralamasına | sıralamasında | sıralandı | sıralar | sıralara | sıralarda | sıraları |
    sıralarında | sıralıyor | sırası | sırasında | sırasındaki | sırasıyla | sıraya | sırayla | sırayı | sırlarını |
    sırt | sıvı | sığ | sığınan | ta | taahhüt | taban | tabana | tabanlı | tabanı | tabanında | tabi | tabii |
    tabir | tabiri | tablet | tableti | tabletler | tablo | tabloda | tablodan | tabloları | tablonun | tablosu |
    tabloya | tabloyu | taburcu | tadilat | tadı | tadına | tadını | tahkim | tahlil | tahliye | tahmin | tahmini |
    tahmininde | tahrip | tahriş | tahsil | tahsis | taht | tahta | tahvil | tahvilin | tahıl | tahıllar | takan |
    takarak | takdim | takdir | takdirde | takdiri | takdirini | taki | takibe | takiben | takibi | takip | takipçi
    | takipçisi | taklit | takma | takmak | takmayan | taksi | taksit | taktik | taktirde | taktı | takvim | takvimi
    | takviminde | takviye | takviyelerle | takviyesi | takılan | takılması | takım | takıma | takımda | takımdaki |
    takımdan | takımla | takımlar | takımlarda | takımları | takımların | takımlarına | takımlarında | takımlarından
    | takımlarının | takımı | takımımıza | takımımızın | takımın | takımına | takımında | takımından | takımını |
    takımının | takımıyla | talebi | talebimiz | talebin | talebinde | talebini | talebinin | talebiyle | talep |
    talepler | talepleri | taleplerin | taleplerine | taleplerini | taleplerinin | talepte | talihsiz | talimat |
    talimatı | talimatını | talimatıyla | talip | tam | tamam | tamamen | tamamladı | tamamladık | tamamladıklarını
    | tamamladığı | tamamladığını | tamamlamak | tamamlamış | tamamlanan | tamamlanarak | tamamlandı |
    tamamlandıktan | tamamlandığı | tamamlandığında | tamamlandığını | tamamlanması | tamamlanmasının |
    tamamlanmasıyla | tamamlanmış | tamamlarken | tamamlayan | tamamlayarak | tamamlayıcı | tamamlayıp | tamamı |
    tamamına | tamamında | tamamını | tamamının | tamamıyla | tamir | tampon | tan | tane | tanesi | tanesini |
    tanesinin | tansiyon | tansiyonu | tansiyonun | tanı | tanıdığı | tanıdığım | tanıdığımız | tanıdığını | tanık |
    tanıklık | tanıma | tanımayan | tanımlanan | tanımlanıyor | tanımlayan | tanımlıyor | tanımı | tanınan |
    tanınması | tanınmış | tanınıyor | tanır | tanısı | tanısını | tanıtan | tanıtma | tanıtmak | tanıttı |
    tanıttığı | tanıtılan | tanıtıldı | tanıtılması | tanıtım | tanıtımı | tanıtımını | tanıtımının | tanıyan |
    tanıyor | tanıyorum | tanışma | tanıştım | taraf | tarafa | taraflar | tarafların | taraflı | tarafsız | tarafta
    | taraftan | taraftar | taraftarlar | taraftarlarla | taraftarları | taraftarların | taraftarlarının | taraftarı
    | taraftarımızın | taraftarın | taraftarına | tarafı | tarafımıza | tarafımızdan | tarafına | tarafında |
    tarafından | tarama | taraması | tarayıcı | tarayıcısı | tarif | tarife | tarifi | tarih | tarihe | tarihi |
    tarihimizde | tarihimizin | tarihin | tarihinde | tarihindeki | tarihinden | tarihine | tarihini | tarihinin |
    tarihiyle | tarihleri | tarihlerinde | tarihli | tarihsel | tarihte | tarihten | tartışma | tartışmak |
    tartışmalar | tartışmalara | tartışmaları | tartışmaların | tartışmalarına | tartışmalarını | tartışmalarının |
    tartışmalı | tartışması | tartışmaya | tartışmayı | tartışılan | tartışıldı | tartışılmaz | tartışılır | tarz |
    tarzı | tarzına | tarzında | tarzını | tarzının | tarım | tarımsal | tasarladığı | tasarlanan | tasarlandı |
    tasarlanmış | tasarruf | tasarrufu | tasarı | tasarım | tasarıma | tasarımcısı | tasarımı | tasarımın |
    tasarımıyla | tasarıyı | taslak | tasvip | tat | tatil | tatile | tatili | tatilini | tatlandırıcı | tatlı |
    tatlılar | tatlıları | tatlıların | tatmin | tavan | taviz | tavrı | tavrımız | tavrına | tavsiye | tavsiyelerde
    | tavsiyesinde | tavuk | tavır | tavırlar | tavırları | tayin | taze | taziye | taziyelerimi | tazminat | taş |
    taşeron | taşlar | taşlarından | taşı | taşıdı | taşıdık | taşıdığı | taşıdığını | taşıma | taşımak |
    taşımaktadır | taşıması | taşın | taşınabilir | taşınacak | taşınan | taşındı | taşınması | taşınmaz | taşır |
    taşıyabilecek | taşıyacak | taşıyan | taşıyor | taşıyoruz | taşıyıcı | te | tebessüm | tebliğ | tebrik | tecavüz
    | tecelli | tecellisi | tecr | tecrübe | tecrübeli | tecrübesi | tedarik | tedarikçisi | tedavi | tedavide |
    tedaviden | tedaviler | tedavilere | tedavileri | tedavilerinde | tedavinin | tedavisi | tedavisinde |
    tedavisine | tedavisini | tedavisinin | tedavisiyle | tedaviye | tedaviyi | tedaviyle | tedbir | tedbiri |
    tedbirler | tedbirleri | tedbirlerin | tedbirlerinin | tehdidi | tehdit | tehditlere | tehlike | tehlikeli |
    tehlikesi | tehlikesinin | tehlikeye | tek | tekabül | teki | teklif | teklife | teklifi | teklifin | teklifinde
    | teklifini | teklifinin | teklifle | teklifler | tekliflere | teklifleri | tekliflerini | teklifte | tekne |
    teknik | teknikler | teknikleri | tekniği | tekniğin | tekniğinin | tekniğiyle | teknoloji | teknolojik |
    teknolojiler | teknolojilerin | teknolojilerini | teknolojilerinin | teknolojinin | teknolojisi | teknolojisine
    | teknolojisini | teknolojisinin | teknolojisiyle | teknolojiye | teknolojiyi | teknolojiyle | tekrar |
    tekrardan | tekstil | telafi | telefon | telefona | telefonda | telefonla | telefonlar | telefonlara |
    telefonlarda | telefonları | telefonların | telefonlarına | telefonlarında | telefonlarının | telefonu |
    telefonun | telefonuna | telefonunuz | telefonunuza | telefonunuzu | telefonunuzun | telekom | telekomünikasyon
    | televizyon | televizyona | televizyonda | telif | tema | temalı | temas | temasa | temasta | teması |
    temasının | temasıyla | temel | temelde | temeli | temelinde | temelini | temelleri | temellerini | temelli |
    temenni | temennisinde | temin | temini | temiz | temizleme | temizlemek | temizlenmesi | temizlik | temizliği |
    temkinli | temmuz | tempo | tempolu | temsil | temsilcileri | temsilcilerinden | temsilcilerine |
    temsilcilerinin | temsilcisi | temsilcisinin | temsilen | temsili | temyiz | ten | tenis | teorik | tepeden |
    tepki | tepkiler | tepkilere | tepkisi | tepkisini | tepkiyle | ter | terbiye | tercih | tercihi | tercihini |
    tercihlerini | tercihlerinin | tercümanını | tereddüt | terk | terleme | ters | tersi | tersine | terör | teröre
    | terörist | terörle | terörü | terörün | tesadüf | tesadüfen | tescil | tescilli | tesis | tesisi | tesisin |
    tesisler | tesislerde | tesisleri | tesislerinde | teslim | teslimi | tespit | tespiti | tespitinde | tespitleri
    | test | testi | testinde | testler | testlerde | testlere | testleri | testlerinin | testosteron | tetikliyor |
    tetkik | tetkiklerde | tetkikleri | tevdi | teyit | teşekk | teşekkür | teşhis | teşhisi | teşkil |
    teşkilatlarının | teşkilatı | teşvik | teşvikler | the | ti | ticaret | ticareti | ticaretin | ticari | tip |
    tipi | tipine | tiroid | titizlikle | titreme | tiyatro | tiyatronun | tiyatroyu | to | tohum | tohumlar |
    tohumu | tok | tokat | tokluk | toksik | ton | tona | tonluk | tonu | top | topa | topladı | topladık |
    topladığı | toplam | toplama | toplamak | toplamda | toplamı | toplanacak | toplanan | toplandı | toplantı |
    toplantıda | toplantılar | toplantılara | toplantılarda | toplantıları | toplantılarında | toplantının |
    toplantısı | toplantısına | toplantısında | toplantısından | toplantısını | toplantısının | toplantıya |
    toplantıyı | toplanıyor | toplayan | toplayarak | toplu | toplum | topluma | toplumda | toplumdan | toplumlarda
    | toplumsal | toplumu | toplumun | toplumuna | toplumunun | topluyor | toprak | topraklar | topraklarda |
    toprakları | toprakların | topraklarına | topraklarında | topraklarının | toprağa | toptan | torba | tork |
    torunu | touch | toz | tozu | trafik | trafikte | trafiği | trafiğinde | trajik | transfer | transferde |
    transfere | transferi | transferin | transferinde | transferinden | transferine | transferini | transferinin |
    transferle | transferler | transferleri | transferlerini | tren | trend | tribün | tribünde | trilyon | tuhaf |
    tur | tura | turbo | turda | turist | turistik | turistler | turistlerin | turizme | turizmi | turizmine |
    turizminin | turne | turnesi | turnuva | turnuvaya | turnuvayı | turu | turunda | turşu | tutacak | tutan |
    tutanların | tutar | tutarak | tutarken | tutarlı | tutarı | tutarında | tutarındaki | tutarının | tutkunlarının
    | tutkunu | tutkuyla | tutma | tutmak | tutmanın | tutmaya | tutmayan | tutmayı | tutmaz | tutmuş | tuttu |
    tuttuk | tuttuğu | tutuklu | tutulacak | tutulan | tutuldu | tutulduğu | tutulduğunu | tutulması | tutulmasına |
    tutum | tutumu | tutumunu | tutumuyla | tutun | tutunan | tutuyor | tutuyoruz | tuz | tuzlu | tuşla | tuşu |
    tweet | tweetleri | tören | törende | törene | töreni | törenin | töreninde | töreninden | törenine | töreninin
    | töreniyle | törenle | tüccar | tüketen | tüketenlerin | tüketici | tüketicilere | tüketicilerin | tüketicinin
    | tüketiciye | tüketiciyi | tüketilecek | tüketilen | tüketiliyor | tüketilmeli | tüketilmelidir | tüketilmesi |
    tüketim | tüketime | tüketimi | tüketimin | tüketiminde | tüketimine | tüketimini | tüketiminin | tüketin |
    tüketiyor | tüketme | tüketmek | tüketmenin | tüketmesi | tükürük | tüm | tümör | tümörün | tümü | tümüyle | tüp
    | tür | türleri | türlerinin | türlü | türü | türüdür | türüne | türünün | tütün | tüzel | tıbbi | tıbbın | tık
    | tıkanıklığı | tıklayarak | tıpkı | tırnak | ucuz | ucuza | ufak | ulaşabilecek | ulaşabilirsiniz |
    ulaşabiliyor | ulaşacak | ulaşan | ulaşarak | ulaşma | ulaşmada | ulaşmak | ulaşması | ulaşmasını | ulaşmaya |
    ulaşmayı | ulaşmış | ulaşmıştır | ulaştı | ulaştık | ulaştırma | ulaştırmak | ulaştırılması | ulaştığı |
    ulaştığında | ulaştığını | ulaşılabilir | ulaşılabiliyor | ulaşıldı | ulaşım | ulaşıyor | ultrason |
    ultrasonografi | ultraviyole | ulusal | ulusalcı | uluslar | uluslararası | umarım | umduğunu | umudu | umut |
    umutlu | umuyorum | un | uncu | unsur | unsurlar | unsurlardan | unsurların | unsuru | unsurun | unu |
    unutkanlık | unutmamak | unutmayın | unutulmayacak | unutulmaz | unvanını | usta | ustaları | ustası | usulü |
    utanç | uuml | uyandırıyor | uyaran | uyardı | uyarlanan | uyarlandı | uyarı | uyarıda | uyarılar | uyarılarda |
    uyarıları | uyarınca | uyarır | uyarısı | uyarısında | uyarısını | uyarıyor | uydu | uydusu | uyguladıkları |
    uyguladıklarını | uyguladığı | uyguladığımız | uygulama | uygulamada | uygulamadan | uygulamalar | uygulamalara
    | uygulamalarda | uygulamalardan | uygulamalarla | uygulamaları | uygulamaların | uygulamalarına |
    uygulamalarını | uygulamalarının | uygulamalarıyla | uygulamalı | uygulamanın | uygulaması | uygulamasına |
    uygulamasında | uygulamasından | uygulamasını | uygulamasının | uygulamasıyla | uygulamaya | uygulamayla |
    uygulamayı | uygulanabilen | uygulanabilir | uygulanacak | uygulanan | uygulandı | uygulandığı | uygulandığını |
    uygulanmaktadır | uygulanmalıdır | uygulanması | uygulanmasına | uygulanmaya | uygulanır | uygulanıyor |
    uygulayan | uygulayarak | uygulayın | uyguluyorlar | uyguluyoruz | uygun | uygundur | uygunluk | uygunsa | uyku
    | uykusuzluk | uykuya | uymayan | uyum | uyuma | uyumlu | uyumu | uyuyor | uyuşturucu | uzadı | uzak | uzakta |
    uzaktan | uzaması | uzanan | uzantısı | uzatarak | uzatma | uzattı | uzatılması | uzay | uzaya | uzaydan |
    uzağında | uzlaşma | uzlaşmak | uzlaşmaya | uzlaşı | uzman | uzmanlar | uzmanlara | uzmanları | uzmanların |
    uzmanlarından | uzmanlık | uzmanına | uzun | uzunluğu | uzunluğunda | uzunluğundaki | uçak | uçakla | uçakta |
    uçan | uçağa | uçağı | uçağın | uçuş | uğradı | uğradığı | uğradığını | uğrayan | uğraşan | uğraşıyoruz | uğruna
    | uğruyor | vaad | vaat | vadede | vadeli | vahim | vahşi | vaka | vakalar | vakalarda | vakaları | vakaların |
    vakalarında | vakalarının | vakanın | vakası | vakfın | vakit | vakti | vakıf | van | var | varan | vardı |
    vardıklarını | vardır | vardığı | varil | varis | varken | varlık | varlıklarını | varlığı | varlığına |
    varlığını | varlığının | varmış | varsa | varılmıştır | vasıtası | vasıtasıyla | vatan | vatandaş | vatandaşa |
    vatandaşlar | vatandaşlara | vatandaşlarla | vatandaşları | vatandaşlarımız | vatandaşlarımıza |
    vatandaşlarımızın | vatandaşların | vatandaşlığına | vatandaşı | vatandaşımızın | vatandaşın | vazgeçilmez |
    vazgeçilmezi | vazgeçmek | vazifesi | vaziyette | vb | ve | veda | vefat | vefatı | vefatından | vefatını |
    vefatının | vekalet | vekil | vekili | vekiller | vekillerin | ver | verdi | verdik | verdikleri | verdiklerini
    | verdikten | verdiler | verdim | verdiniz | verdiği | verdiğimiz | verdiğini | verdiğiniz | verebileceğini |
    verebiliyor | verebilmek | verecek | vereceklerini | verecektir | vereceği | vereceğim | vereceğine | vereceğini
    | vereceğiz | verelim | veremeyen | veremez | veren | verenler | verenlerin | vererek | vergi | vergiler |
    vergisi | veri | verici | verildi | verildiği | verildiğini | verilebilecek | verilecek | verileceği |
    verileceğini | verilen | veriler | verilerden | verilere | verilerek | verileri | verilerin | verilerine |
    verilerini | verilerinin | verilerinizi | verilip | verilir | verilirken | veriliyor | verilmedi | verilmediği |
    verilmediğini | verilmek | verilmektedir | verilmeli | verilmelidir | verilmemesi | verilmemiş | verilmesi |
    verilmesine | verilmesini | verilmesinin | verilmesiyle | verilmeye | verilmeyen | verilmiyor | verilmiş |
    verilmişti | verilmiştir | verim | verimi | verimli | verimlilik | verimliliği | verimsiz | verin | verip |
    verir | veririm | veririz | verirken | verirse | verisi | veriyor | veriyorlar | veriyorum | veriyoruz | verme |
    vermeden | vermedi | vermediği | vermediğini | vermek | vermekte | vermektedir | vermeleri | vermelerini |
    vermem | vermemek | vermemesi | vermemiz | vermenin | vermeniz | vermesi | vermesine | vermesini | vermesiyle |
    vermeye | vermeyecek | vermeyeceğiz | vermeyen | vermeyi | vermeyin | vermeyiz | vermez | vermiyor | vermiş |
    vermişti | vermiştim | vermiştir | versin | versiyonu | vesile | vesileyle | veya | vicdan | vicdani | video |
    videoları | virüs | virüslerin | virüsü | virüsüne | virüsünün | vitamin | vitamini | vites | vize | vizesi |
    vizyon | vizyona | vizyonu | voleybol | vs | vuran | vurdu | vurgu | vurguladı | vurgulamak | vurgulanan |
    vurgulandı | vurgulandığı | vurgulayan | vurgulayarak | vurguluyor | vurmuş | vuruyor | vücuda | vücudu |
    vücudumuz | vücudumuza | vücudumuzda | vücudumuzdaki | vücudumuzun | vücudun | vücuduna | vücudunda | vücudunun
    | vücut | vücutta | vücuttaki | web | with | www | ya | yabancı | yabancıların | yad | yada | yakacak | yakaladı
    | yakaladık | yakaladığı | yakalama | yakalamak | yakalamış | yakalanan | yakalananların | yakalandığı |
    yakalanma | yakalanmış | yakalayan | yakalayarak | yakalıyor | yakasında | yaklaşan | yaklaştı | yaklaşık |
    yaklaşım | yaklaşımla | yaklaşımları | yaklaşımı | yaklaşımımız | yaklaşımın | yaklaşıyor | yakın | yakında |
    yakından | yakınları | yakınlarına | yakınlarında | yakınlarındaki | yakınlarının | yakınlarıyla | yakınmalar |
    yakını | yakınında | yakıt | yakışan | yakışıklı | yakışır | yalan | yalanladı | yalnız | yalnızca | yalın | yan
    | yana | yandan | yangın | yani | yankı | yanlarına | yanlarında | yanlısı | yanlış | yanlışlık | yanlışlıkla |
    yanlıştır | yanlışı | yanma | yansıdı | yansımaları | yansıması | yansıtan | yansıtmadığını | yansıtıyor |
    yansıyacaktır | yansıyan | yanı | yanıkları | yanıltıcı | yanına | yanında | yanındaki | yanından | yanını |
    yanınızda | yanısıra | yanıt | yanıtladı | yanıtlayan | yanıtı | yanıtını | yap | yapabilecek | yapabilecekleri
    | yapabileceklerini | yapabileceği | yapabileceğini | yapabilen | yapabilir | yapabiliriz | yapabilirsiniz |
    yapabiliyor | yapabilmek | yapacak | yapacaklar | yapacakları | yapacaklarını | yapacaktır | yapacağı |
    yapacağım | yapacağımı | yapacağımız | yapacağımızı | yapacağına | yapacağını | yapacağınız | yapacağız |
    yapalım | yapamaz | yapamıyor | yapan | yapanlar | yapanların | yapar | yaparak
  - >-
    yaparken | yaparlarsa | yaparsa | yaparım | yaparız | yapay | yapma | yapmadan | yapmadı | yapmadıkları |
    yapmadığı | yapmadığını | yapmak | yapmakla | yapmakta | yapmaktadır | yapmaktan | yapmaktır | yapmaları |
    yapmalarına | yapmalarını | yapmalı | yapmalıyız | yapmam | yapmaması | yapmamız | yapmanın | yapmanız |
    yapmanızı | yapması | yapmasına | yapmasını | yapmaya | yapmayacaklarını | yapmayacağız | yapmayan | yapmayı |
    yapmayız | yapmaz | yapmıyor | yapmış | yapmıştı | yapmıştık | yapmıştır | yaprakları | yapsın | yapsınlar |
    yaptı | yaptık | yaptıkları | yaptıklarını | yaptıktan | yaptılar | yaptım | yaptıran | yaptırdı | yaptırdığı |
    yaptırmak | yaptırmaları | yaptırmalı | yaptırmayan | yaptırılan | yaptırım | yaptırın | yaptığı | yaptığım |
    yaptığımız | yaptığına | yaptığını | yaptığınız | yapı | yapıcı | yapıda | yapılabildiğini | yapılabilecek |
    yapılabileceği | yapılabileceğine | yapılabileceğini | yapılabilen | yapılabilir | yapılabiliyor | yapılabilmesi
    | yapılacak | yapılacaktır | yapılacağı | yapılacağını | yapılamaz | yapılan | yapılanlar | yapılanma |
    yapılanmayla | yapılar | yapılarak | yapıları | yapıların | yapıldı | yapıldıktan | yapıldığı | yapıldığına |
    yapıldığını | yapılma | yapılmadan | yapılmadı | yapılmadığı | yapılmadığını | yapılmak | yapılmaktadır |
    yapılmalı | yapılmalıdır | yapılmaması | yapılması | yapılmasına | yapılmasını | yapılmasının | yapılmasıyla |
    yapılmaya | yapılmayan | yapılmaz | yapılmış | yapılmıştı | yapılmıştır | yapılsın | yapılıp | yapılır |
    yapılırken | yapılıyor | yapım | yapımcı | yapımcılığını | yapımcısı | yapımı | yapımına | yapımında | yapın |
    yapınca | yapının | yapıp | yapısal | yapısı | yapısına | yapısında | yapısından | yapısını | yapısının |
    yapısıyla | yapıtları | yapıya | yapıyla | yapıyor | yapıyordu | yapıyorlar | yapıyorum | yapıyoruz | yapıyı |
    yara | yaralandı | yaralanmalar | yaralanması | yaralar | yaraları | yaraların | yaralarını | yaralı | yarar |
    yararlanabilecek | yararlanmak | yararlı | yararı | yararına | yaratabilir | yaratacak | yaratacağına | yaratan
    | yaratma | yaratmak | yaratmaya | yarattı | yarattığı | yarattığını | yaratıcı | yaratılan | yaratır |
    yaratıyor | yarayacak | yardım | yardımcı | yardımlar | yardımları | yardımlaşma | yardımı | yardımına |
    yardımıyla | yargı | yargılama | yargılanan | yargıya | yarı | yarıda | yarıdan | yarım | yarın | yarına |
    yarının | yarısı | yarısına | yarısında | yarısından | yarısını | yarısının | yarıya | yarış | yarışa |
    yarışacak | yarışan | yarışma | yarışmacı | yarışmada | yarışmanın | yarışması | yarışmaya | yarışta | yarıştığı
    | yarışı | yarışına | yarışıyor | yasa | yasadışı | yasak | yasakları | yasaklı | yasal | yasalar | yasama |
    yasanın | yasası | yasasının | yasaya | yasağı | yasağının | yatak | yatakta | yataktan | yatalak | yatan |
    yatay | yatağa | yatkın | yatkınlık | yatmadan | yatmak | yattı | yatırıldı | yatırım | yatırıma | yatırımcı |
    yatırımcılar | yatırımcılarla | yatırımcıların | yatırımla | yatırımlar | yatırımlara | yatırımlarla |
    yatırımları | yatırımların | yatırımlarına | yatırımlarını | yatırımı | yatırımın | yatırımını | yatıyor | yavaş
    | yavaşlama | yavaşlayan | yaygın | yaygınlaşan | yaygınlaşması | yaygınlaşmasını | yayılan | yayıldı |
    yayılmasını | yayılmaya | yayılmış | yayılır | yayımladı | yayımladığı | yayımlanan | yayımlandı | yayın |
    yayına | yayında | yayınevi | yayınla | yayınladı | yayınladığı | yayınlamak | yayınlamaya | yayınlanacak |
    yayınlanan | yayınlandı | yayınlandığını | yayınlanması | yayınlanmış | yayınlayacak | yayınlayan | yayını |
    yayınında | yaz | yazan | yazanlar | yazar | yazarak | yazarken | yazarlar | yazarları | yazarların |
    yazarlarından | yazarı | yazarın | yazdı | yazdırdı | yazdığı | yazdığım | yazlık | yazma | yazmak | yazması |
    yazmaya | yazı | yazıda | yazık | yazılan | yazılar | yazıldı | yazılmış | yazılı | yazılım | yazılımlar |
    yazılımları | yazılımların | yazılımı | yazın | yazıp | yazısı | yazısında | yazıyor | yazıyı | yağ | yağlanması
    | yağlar | yağların | yağlı | yağmur | yağı | yağının | yaş | yaşa | yaşadı | yaşadık | yaşadıkları |
    yaşadıklarına | yaşadıklarını | yaşadım | yaşadığı | yaşadığım | yaşadığımız | yaşadığını | yaşam | yaşama |
    yaşamadan | yaşamak | yaşamamak | yaşamanın | yaşaması | yaşamasına | yaşamasını | yaşamaya | yaşamayı |
    yaşamları | yaşamlarında | yaşamı | yaşamın | yaşamına | yaşamında | yaşamını | yaşamının | yaşamış |
    yaşanabilecek | yaşanabileceğini | yaşanacak | yaşanan | yaşananlar | yaşananları | yaşananların | yaşandı |
    yaşandığı | yaşandığına | yaşandığını | yaşanmadı | yaşanması | yaşanmasına | yaşanmıyor | yaşanmış | yaşanır |
    yaşanırken | yaşanıyor | yaşarken | yaşatacak | yaşatan | yaşatmak | yaşatmaya | yaşattı | yaşattıkları |
    yaşayabildiğini | yaşayabileceği | yaşayacak | yaşayan | yaşayanlar | yaşayanların | yaşayarak | yaşayıp | yaşla
    | yaşlanma | yaşlarda | yaşları | yaşlı | yaşlılar | yaşlılarda | yaşlıların | yaşta | yaştan | yaşı | yaşın |
    yaşına | yaşında | yaşındaki | yaşından | yaşındaydı | yaşındayken | yaşını | yaşının | yaşıyor | yaşıyorum |
    yaşıyoruz | ye | yedek | yedekleme | yedi | yedinci | yediğimiz | yegane | yem | yeme | yemek | yemekler |
    yemeklerden | yemekleri | yemeklerin | yemekte | yemekten | yemenin | yemeğe | yemeği | yemeğin | yemeğinde |
    yemin | yemini | yemiş | yemişler | yendi | yenen | yenerek | yeni | yeniden | yenidoğan | yenilebilir |
    yenileme | yenilen | yenilenebilir | yenilenen | yenilenmesi | yenilenmesini | yenilenmiş | yenileyen | yenilik
    | yenilikler | yenilikleri | yeniliklerin | yenilikçi | yenisi | yenisini | yenmesi | yepyeni | yer | yeraltı |
    yerde | yerden | yere | yerel | yeri | yerin | yerinde | yerindeki | yerinden | yerine | yerini | yerinin |
    yerken | yerler | yerlerde | yerlerden | yerlere | yerleri | yerlerin | yerlerinde | yerlerinden | yerlerine |
    yerlerini | yerlerinin | yerleşik | yerleşim | yerleşmiş | yerleşti | yerleştirilecek | yerleştirilen | yerli |
    yersiz | yetecek | yetenek | yetenekleri | yetenekli | yeteneği | yeteneğine | yeter | yeteri | yeterince |
    yeterli | yeterlidir | yeterlilik | yetersiz | yetersizliği | yetiyor | yetişen | yetişkin | yetişkinlerde |
    yetişkinlerin | yetişmiş | yetiştirdiği | yetiştiren | yetiştirilen | yetiştirmek | yetki | yetkileri |
    yetkilerini | yetkili | yetkililer | yetkilileri | yetkililerin | yetkililerinden | yetkililerine |
    yetkililerinin | yetkilileriyle | yetkililerle | yetkilisi | yetkisi | yetkisini | yetkiyi | yetmedi |
    yetmezliği | yetmezliğine | yetmiyor | yeğeni | yeşil | yi | yine | yirmi | yitirdi | yitirdiği | yitirdiğini |
    yitiren | yiyecek | yiyecekler | yiyeceklerden | yiyecekleri | yiyeceklerin | yiyen | yiyin | yiyip | yla | yle
    | yledi | yoga | yok | yokken | yokmuş | yoksa | yoksul | yoksun | yoktu | yoktur | yol | yola | yolcu |
    yolcuların | yolculuk | yolculukta | yolculuğa | yolculuğu | yolculuğun | yolculuğuna | yolda | yoldan | yolla |
    yollar | yollara | yollarda | yollarla | yolları | yolların | yollarına | yollarında | yollarını | yolsuzluk |
    yolsuzlukla | yolu | yolumuza | yolumuzu | yolun | yoluna | yolunda | yolundaki | yolunu | yolunun | yoluyla |
    yorgun | yorgunluk | yorgunluğa | yorgunluğu | yorucu | yorum | yorumdan | yorumladı | yorumlar | yorumu |
    yorumunu | yorumuyla | yoğun | yoğunluk | yoğunluğu | yoğunluğuna | yoğunluğunun | yoğurt | yu | yukarı |
    yukarıda | yukarıya | yumruk | yumurta | yumurtalık | yumuşak | yurda | yurt | yurtdışı | yurtdışına |
    yurtdışında | yurtdışındaki | yurtdışından | yurtiçi | yurtiçinde | yuvarlak | yuvası | yön | yönde | yöndeki |
    yönden | yöneldi | yönelik | yönelmiş | yöneltilen | yöneltti | yönetecek | yöneteceği | yöneten | yönetici |
    yöneticiler | yöneticileri | yöneticilerin | yöneticilerini | yöneticilerinin | yöneticilerle | yöneticilik |
    yöneticisi | yönetilen | yönetilmesi | yönetim | yönetimden | yönetime | yönetimi | yönetimin | yönetiminde |
    yönetimindeki | yönetimine | yönetimini | yönetiminin | yönetimiyle | yönetimle | yönetip | yönetiyor | yönetme
    | yönetmek | yönetmelik | yönetmelikle | yönetmeliğin | yönetmen | yönetmeni | yönetmenin | yönetmenler |
    yönetmenlik | yönetmenliğini | yönetmeye | yönetti | yönettiği | yönlendiriyor | yönleri | yönleriyle | yönlü |
    yöntem | yöntemdir | yöntemi | yöntemin | yönteminde | yöntemini | yönteminin | yöntemiyle | yöntemle |
    yöntemler | yöntemleri | yöntemlerinden | yöntemlerinin | yöntemleriyle | yöntemlerle | yönü | yönünde |
    yönündeki | yönünden | yönünü | yönüyle | yörüngesinde | yörüngesine | yük | yüklemek | yüklendi | yüklenen |
    yüklenici | yüklü | yüksek | yüksekliği | yüksektir | yükseldi | yükseldiği | yükseldiğini | yükselen |
    yükselerek | yükselir | yükseliyor | yükseliş | yükselişe | yükselişi | yükselişin | yükselişle | yükselmesi |
    yükselmesine | yükselmesinin | yükselmiş | yükselterek | yükseltildi | yükseltilmesi | yükseltiyor | yükseltmek
    | yükseltti | yükü | yükümlülük | yükümlülükleri | yükünü | yürüme | yürümeye | yürümüştür | yürürken |
    yürürlüğe | yürüten | yürütme | yürütmek | yürütmenin | yürütmeyi | yürüttükleri | yürüttüğü | yürüttüğünü |
    yürütülen | yürütülüyor | yürütüyor | yürüyen | yürüyerek | yürüyüş | yürüyüşler | yürüyüşü | yüz | yüzde |
    yüzden | yüze | yüzey | yüzeyde | yüzeydeki | yüzeyi | yüzeyinde | yüzeyine | yüzlerce | yüzlü | yüzme | yüzyıl
    | yüzyılda | yüzyılın | yüzü | yüzüme | yüzün | yüzünde | yüzünden | yüzüne | yüzünü | yüzünüzü | yı | yıkama |
    yıkayın | yıkmak | yıl | yıla | yılda | yıldaki | yıldan | yıldönümü | yıldönümünde | yıldır | yıldız |
    yıldızları | yıldızların | yıldızlı | yıldızı | yıldızın | yıldızının | yılki | yıllar | yıllara | yıllarca |
    yıllarda | yıllardaki | yıllardan | yıllardır | yılları | yılların | yıllarında | yıllık | yıllığına | yılı |
    yılın | yılına | yılında | yılındaki | yılından | yılını | yılının | zafer | zaferle | zahmetli | zalimlerin |
    zam | zaman | zamana | zamanda | zamandan | zamandır | zamanki | zamankinden | zamanla | zamanlar | zamanlarda |
    zamanların | zamanlı | zamanı | zamanıdır | zamanın | zamanında | zarar | zarara | zararları | zararlı |
    zararsız | zararı | zarfında | zaten | zatürre | zayıf | zayıflama | zayıflamak | zayıflaması | zehir | zehirli
    | zeka | zeki | zel | zemin | zeminde | zemine | zemini | zengin | zenginlik | zenginliği | zenlenen | zere |
    zerine | zerre | zevk | zevki | zeytin | zeytinyağlı | zeytinyağı | zihinsel | zihni | zincir | zinciri | zira |
    zirai | zirve | zirvede | zirvesine | zirvesini | zirveye | ziyade | ziyaret | ziyarete | ziyareti | ziyaretinde
    | ziyaretinin | ziyaretleri | ziyaretlerinde | ziyarette | ziyaretçi | ziyaretçilerin | ziyaretçilerinin |
    zleşme | zor | zordur | zorla | zorlanan | zorlandığını | zorlu | zorluk | zorluklar | zorluklarla | zorlukları
    | zorlukların | zorluyor | zorluğu | zorunda | zorundadır | zorundayız | zorunlu | zorunludur | zorunluluk |
    zorunluluğu | zulüm | çaba | çabalar | çabaları | çabalarına | çabanın | çabası | çabayı | çabuk | çadırda |
    çalan | çalmaya | çalınan | çalındığı | çalıyor | çalışacak | çalışacaklarını | çalışacağım | çalışacağız |
    çalışamaz | çalışan | çalışanlar | çalışanlara | çalışanları | çalışanların | çalışanlarına | çalışanlarını |
    çalışanlarının | çalışanı | çalışarak | çalışma | çalışmada | çalışmak | çalışmaktan | çalışmalar | çalışmalara
    | çalışmalarda | çalışmalardan | çalışmalarla | çalışmaları | çalışmalarımız | çalışmalarımızı | çalışmaların |
    çalışmalarına | çalışmalarında | çalışmalarından | çalışmalarını | çalışmalarının | çalışmalarıyla | çalışmamız
    | çalışmanın | çalışması | çalışmasına | çalışmasında | çalışmasını | çalışmasının | çalışmaya | çalışmayla |
    çalışmayı | çalışmıyor | çalışmış | çalıştı | çalıştık | çalıştıklarını | çalıştım | çalıştırdığı | çalıştığı |
    çalıştığım | çalıştığımız | çalıştığını | çalışıldığını | çalışılması | çalışılıyor | çalışın | çalışıp |
    çalışır | çalışırken | çalışıyor | çalışıyordu | çalışıyorlar | çalışıyorum | çalışıyoruz | çamaşır | çanta |
    çaplı | çapraz | çapta | çapı | çapında | çapındaki | çare | çaresiz | çarpan | çarpması | çarpıcı | çatı |
    çatısı | çatışma | çatışmaların | çavdar | çay | çayları | çayın | çağ | çağdaş | çağrı | çağrıda | çağrısı |
    çağrısına | çağrısında | çağı | çağın | çağında | çağındaki | çağırdı | çağırmıştı | çek | çekecek | çekeceği |
    çeken | çeker | çekerek | çekerken | çekici | çekildi | çekildiği | çekilecek | çekilen | çekilerek | çekilirken
    | çekiliyor | çekilme | çekilmelidir | çekilmesi | çekilmiş | çekim | çekimi | çekiminde | çekimler | çekimleri
    | çekip | çekirdek | çekirdekli | çekirdeği | çekiyor | çekişme | çekme | çekmek | çekmesi | çekmeye | çekmeyi |
    çekmiş | çekmişti | çekti | çektik | çektiklerini | çektirdi | çektiği | çektiğini | çelenk | çemberi | çene |
    çenede | çerçeve | çerçevede | çerçevesi | çerçevesinde | çevirdi | çeviren | çevirmek | çevre | çevreci |
    çevrede | çevreler | çevrelerin | çevrelerinde | çevrelerinin | çevresel | çevresi | çevresinde | çevresindeki |
    çevresine | çevresinin | çevreye | çevrildi | çevrilen | çevrimiçi | çeyrek | çeyrekte | çeyreğe | çeyreği |
    çeyreğinde | çeyreğine | çeşidi | çeşit | çeşitleri | çeşitli | çeşitliliği | çift | çifte | çifti | çiftin |
    çiftinin | çiftçi | çiftçilerin | çiftçinin | çikolata | çilek | çinko | çizdi | çizdiği | çizen | çizerek |
    çizgi | çizgiler | çizgileri | çizgilerin | çizgisi | çizildi | çizim | çiziyor | çizmiş | çiçek | çiğ | çocuk |
    çocukla | çocuklar | çocuklara | çocuklarda | çocuklardaki | çocuklarla | çocukları | çocuklarımıza |
    çocuklarımızı | çocuklarımızın | çocukların | çocuklarına | çocuklarında | çocuklarını | çocuklarının |
    çocuklarıyla | çocukluk | çocukta | çocuğa | çocuğu | çocuğum | çocuğun | çocuğunu | çocuğunun | çok | çoklu |
    çoktan | çokça | çorba | çoğu | çoğulcu | çoğunda | çoğunluk | çoğunlukla | çoğunluğu | çoğunluğunu |
    çoğunluğunun | çoğunu | çoğunun | çöp | çöpe | çözecek | çözme | çözmek | çözülmesi | çözüm | çözüme | çözümler
    | çözümü | çözümünde | çözümüne | çözümünü | çözünürlüklü | çözünürlüğe | çözünürlüğü | çözünürlüğünde | çünkü |
    çürük | çıkabilecek | çıkabileceği | çıkabileceğini | çıkabilir | çıkabiliyor | çıkacak | çıkacaktır | çıkacağı
    | çıkacağına | çıkacağını | çıkan | çıkanların | çıkar | çıkaracak | çıkaracaktır | çıkaracağı | çıkarak |
    çıkaran | çıkararak | çıkardı | çıkardık | çıkardıkları | çıkardığı | çıkardığını | çıkarken | çıkarları |
    çıkarlarına | çıkarlarını | çıkarma | çıkarmak | çıkarmanın | çıkarması | çıkarmaya | çıkarmış | çıkarsa |
    çıkartan | çıkartılacak | çıkartıldı | çıkartıyor | çıkarı | çıkarılacak | çıkarılan | çıkarılarak | çıkarıldı |
    çıkarıldığı | çıkarıldığını | çıkarılması | çıkarılmasının | çıkarılmış | çıkarım | çıkarıp | çıkarır |
    çıkarıyor | çıkma | çıkmadan | çıkmadı | çıkmak | çıkmakta | çıkmaktadır | çıkmaması | çıkması | çıkmasına |
    çıkmasından | çıkmasını | çıkmasının | çıkmaya | çıkmayı | çıkmaz | çıkmazsa | çıkmış | çıkmıştı | çıkmıştır |
    çıksa | çıksın | çıktı | çıktık | çıktıklarını | çıktıktan | çıktım | çıktığı | çıktığımızda | çıktığına |
    çıktığında | çıktığını | çıkılarak | çıkıldı | çıkınca | çıkıp | çıkıyor | çıkıyoruz | çıkış | çıkışta | çıkışı
    | çıkışında | çıkışını | çıplak | ödedi | ödedikleri | ödediği | ödem | ödeme | ödemek | ödemeler | ödemeleri |
    ödemesi | ödemesini | ödemeye | ödemeyi | ödenecek | ödenek | ödenen | ödeneği | ödenmesi | öder | ödeyecek |
    ödeyen | ödeyerek | ödül | ödüle | ödülle | ödüllendirildi | ödüller | ödülleri | ödüllerinde | ödüllerini |
    ödüllü | ödülü | ödülün | ödülüne | ödülünü | ödülünün | ödün | öksürük | öldü | öldüren | öldürücü | öldürülen
    | öldüğü | öldüğünü | ölen | ölçekli | ölçekte | ölçüde | ölçüleri | ölçüm | ölçümü | ölü | ölüm | ölümcül |
    ölüme | ölümle | ölümler | ölümleri | ölümlerin | ölümlerine | ölümlerinin | ölümsüz | ölümsüzleştirmek | ölümü
    | ölümün | ölümünden | ölümüne | ölümünün | ömrü | ömrünü | ömür | ömürlü | ön | önce | öncede | önceden |
    önceki | öncelik | öncelikle | öncelikli | önceliği | önceliğimiz | öncesi | öncesinde | öncesindeki |
    öncesinden | öncesine | öncü | öncülük | öncülüğünde | öncüsü | önde | önden | önderliğinde | öndeyken | öne |
    önem | öneme | önemi | önemine | önemini | öneminin | önemle | önemli | önemlidir | önemlisi | önemliydi |
    önerdi | önerdiği | öneren | önerge | önergesi | önergesinde | önergesini | önergesinin | öneri | öneride |
    önerilen | öneriler | önerilerde | önerileri | önerilerini | önerisi | önerisinde | önerisini | öneriyor |
    öneriyorum | öneriyoruz | önermiyoruz | öngören | öngörülen | öngörülüyor | öngörüyor | önlem | önleme | önlemek
    | önlemler | önlemleri | önlemlerin | önlemlerle | önlenebilir | önlenmesi | önlenmesinde | önleyecek | önlüyor
    | önü | önümüzdeki | önümüze | önünde | önündeki | önünden | önüne | önünü | önünün | örgüt | örgütleri |
    örgütlerinin | örgütü | örgütünün | örnek | örnekler | örnekleri | örneklerini | örneği | örneğin | örneğini |
    örtülü | östrojen | öte | öteki | ötesi | ötesinde | ötürü | övgü | öykü | öyküleri | öyküsü | öyküsünü | öyle |
    öz | özdeşleşen | özel | özeleştiri | özellik | özellikle | özellikler | özelliklere | özellikleri |
    özelliklerin | özelliklerinden | özelliklerine | özelliklerini | özelliklerinin | özellikleriyle | özelliklerle
    | özellikli | özelliğe | özelliği | özelliğine | özelliğini | özelliğinin | özelliğiyle | özen | özenle | özenli
    | özetle | özetledi | özgü | özgün | özgür | özgürce | özgürlük | özgürlükler | özgürlüklerin | özgürlüğü |
    özgürlüğüne | özgüven | özgüvenle | özlü | özür | öğelerinin | öğle | öğleden | öğrenci | öğrenciler |
    öğrencilere | öğrencileri | öğrencilerimizin | öğrencilerin | öğrencilerinden | öğrencilerine | öğrencilerinin |
    öğrencinin | öğrencisi | öğrendi | öğrendik | öğrendim | öğrendiğini | öğrenen | öğrenildi | öğrenim | öğrenince
    | öğrenme | öğrenmek | öğrenmiş | öğretmen | öğretmeni | öğretmenin | öğün | öğünlerde | öğünü | ücret | ücreti
    | ücretin | ücretini | ücretinin | ücretle | ücretleri | ücretlerinin | ücretli | ücretsiz | ücretten | ülke |
    ülkede | ülkedeki | ülkeden | ülkeler | ülkelerde | ülkelerdeki | ülkelerden | ülkelere | ülkeleri | ülkelerin |
    ülkelerinde | ülkelerinden | ülkelerine | ülkelerinin | ülkelerle | ülkemiz | ülkemizde | ülkemizdeki | ülkemize
    | ülkemizi | ülkemizin | ülkenin | ülkesi | ülkesinde | ülkesine | ülkesinin | ülkeye | ülkeyi | ümit | ün |
    üncü | ünde | ünite | ünitesinde | üniversite | üniversitede | üniversiteden | üniversiteler | üniversitelerden
    | üniversitelere | üniversitenin | üniversiteye | üniversiteyi | ünlenen | ünlü | ünlülerin | ünü | ünün | üreme
    | üreten | üretici | üreticiler | üreticileri | üreticilerimiz | üreticilerin | üreticilerinden | üreticilerinin
    | üreticinin | üreticisi | üreticisinin | üreticiye | üretildi | üretildiği | üretildiğini | üretilecek |
    üretilen | üretilip | üretiliyor | üretilmesi | üretilmiş | üretim | üretimde | üretimden | üretime | üretimi |
    üretimimiz | üretimin | üretiminde | üretimine | üretimini | üretiminin | üretimiyle | üretip | üretiyor |
    üretiyoruz | üretme | üretmek | üretmeye | üretmeyi | üretti | ürettikleri | ürettiği | üroloji | ürün | üründe
    | ürüne | ürünle | ürünler | ürünlerde | ürünlerden | ürünlere | ürünleri | ürünlerin | ürünlerinde |
    ürünlerinden | ürünlerine | ürünlerini | ürünlerinin | ürünlerle | ürünü | ürünün | ürününü | üslubu | üslubunu
    | üslubuyla | üslup | üslupla | üssü | üst | üste | üstelik | üstesinden | üstlendi | üstlendiği | üstlenen |
    üstlenmiş | üstü | üstün | üstünde | üstündeki | üstündekiler | üstüne | üstünlük | üstünlükle | üstünlüğü |
    üstünlüğüne | üstünlüğünü | üye | üyeler | üyeleri | üyelerimiz | üyelerin | üyelerinden | üyelerine |
    üyelerinin | üyeleriyle | üyelik | üyeliği | üyenin | üyesi | üyesini | üyesinin | üzere | üzeri | üzerimize |
    üzerinde | üzerindedir | üzerindeki | üzerinden | üzerine | üzerini | üzerlerinde | üzgün | üzücü | üzüldüm |
    üzüm | üzümde | üzüntü | üzüntüsünü | üzüntüyle | üç | üçe | üçlü | üçte | üçüncü | üçüncülük | üçüncüsü | üçünü
    | üşüme | ık | ıklamada | ıklamaya | ıktı | ılık | ılımlı | ın | ında | ını | ırk | ıslak | ısrar | ısrarcı |
    ısrarla | ısrarlı | ısı | ısınma | ısıya | ısıyı | ızgara | ışık | ışıkları | ışınları | ışınlarının | ışığı |
    ışığına | ışığında | şahit | şahsen | şahsi | şahsın | şahsına | şahıslar | şair | şairin | şaka | şampiyon |
    şampiyona | şampiyonluk | şampiyonluklar | şampiyonlukta | şampiyonluğa | şampiyonluğu | şampiyonluğun |
    şampiyonluğunu | şampiyonu | şans | şansları | şanslı | şansı | şansım | şansımız | şansına | şansını | şansının
    | şanzıman | şapka | şapkasını | şarap | şarj | şarkı | şarkıcı | şarkılar | şarkılara | şarkılarla | şarkıları
    | şarkılarını | şarkılarıyla | şarkının | şarkısı | şarkısını | şarkıyı | şart | şartlar | şartlara | şartlarda
    | şartları | şartlarına | şartlarında | şartlarından | şartlarını | şartlarının | şartlı | şartsız | şartı |
    şartıyla | şaşkınlık | şaşırdım | şaşırtan | şaşırttı | şaşırtıcı | şef | şeffaf | şeffaflık | şefi | şehir |
    şehirde | şehirler | şehirlerde | şehirlerin | şehit | şehre | şehri | şehrin | şehrinde | şehrine | şehrinin |
    şeker | şekeri | şekerin | şekerini | şekerinin | şekerli | şekil | şekilde | şekillendirecek | şekillendirme |
    şekilleri | şekli | şeklinde | şeklindeki | şekline | şeklini | şeklinin | şekliyle | şemsiye | şerbetli | şeref
    | şey | şeyden | şeydir | şeye | şeyi | şeyin | şeyini | şeyler | şeylerden | şeyleri | şeylerin | şiddet |
    şiddete | şiddeti | şiddetin | şiddetle | şiddetli | şifa | şifreleme | şiir | şiiri | şiirlerinden | şiirlerini
    | şikayet | şikayeti | şikayetiyle | şikayetler | şikayetleri | şikayetlerin | şikayetlerini | şikayetlerle |
    şikayetçi | şike | şimdi | şimdiden | şimdiki | şimdilerde | şimdilik | şimdiye | şirket | şirkete | şirketi |
    şirketin | şirketinde | şirketinden | şirketine | şirketini | şirketinin | şirketler | şirketlere | şirketleri |
    şirketlerin | şirketlerinden | şirketlerine | şirketlerini | şirketlerinin | şirkette | şirketten | şişe |
    şişkinlik | şişmanlık | şoförü | şok | şoku | şov | şu | şuan | şuanda | şube | şubeleri | şudur | şunlar |
    şunları | şunu | şölen | şöleni | şöyle | şükranlarımı | şükür | şüphe | şüpheli | şüphemiz | şüphesi | şüphesiz
    | şık
