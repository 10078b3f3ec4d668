# English words in names, which news in other languages leaves as they are.
BORROWED_LINK:
  - of (the) | for: {case: lower}

NAME_CLOSER:
  - with: {entity: organisation}
    words:
      - Inc(.) | Ltd(.) | Corporation | Company | Group | Holding(s) | Bank | Airlines | Airways | Motors | Studios | Research
      - University | Institute | College | School | Center | Foundation | Association | Society | Council | Alliance | Command
      - Agency | Network | Watch | Times | Post | News | Press | Magazine | United | Rovers | Wanderers | FC | International | Assembly | Forum
  - Street | Road | Square | Park | Bridge | Airport | Stadium | Hall | Tower | Hospital | Museum: {entity: place, level: site}
  - River | Valley | Island(s) | Bay | Creek | Beach: {entity: place, level: expanse}
  - Cup | League | Championship(s) | Open | Games | Award(s) | Contest | Show | Act | Day | Project: {entity: other}

NEVER_NAME:
  - with: {case: exact}
    words:
      - II | III | IV | VI | VII | VIII | IX | XI | XII | XIII | XIV | XV | XVI | XVII | XVIII | XIX | XX | XXI
      - USD | EUR | GBP | CHF | KB | MB | GB | TB | GHz | MHz | GMT | UTC | URL | USB | PDF | GPS | DVD | CD | PC | SMS | WLAN | LGBT(Q)
      - ID | LSD | RPG | LED | HD | RAM | CPU | SUV | VIP
