# Names that are written alike in most languages.
KNOWN_NAME:
  - with: {entity: organisation}
    words:
      - Reuters | Bloomberg | Xinhua | Interfax | Yonhap | Anadolu | BBC | CNN | Forbes | New York Times | Washington Post
      - Google | Facebook | Twitter | Instagram | YouTube | WhatsApp | TikTok | Microsoft | Netflix | Uber | Yahoo | Huawei | Samsung
      - Sony | Nokia | Intel | Tesla | Toyota | Honda | Nissan | Hyundai | Volkswagen | Renault | Fiat | Boeing | Airbus | Siemens
      - Gazprom | Petrobras | Chevron | ExxonMobil | Pfizer | AstraZeneca | Disney | Walmart | Goldman Sachs | Morgan Stanley
      - Nato | Unesco | Unicef | Interpol | Europol | Nasa | Fifa | Uefa | Opec | Asean | Mercosur | Greenpeace | Oxfam | WikiLeaks
      - Amnesty International | Human Rights Watch | Hamas | Boko Haram | Real Madrid
      - The (Guardian | Independent | Times | Economist) | Financial Times | Wall Street Journal | Der Spiegel | Al(-) Jazeera
      - Spotify | Snapchat | Skype | Wikipedia | Wikimedia | SpaceX | Lenovo | Chrysler | Amnesty | General (Electric | Motors) | Atl(é|e)tico Madrid
      - Manchester (City | United) | Crystal Palace | Bayern M(ünchen|unich) | Paris Saint-Germain | USA Today
      - Apple | Amazon | Shell: {cased_only: true}
