EVENT_WORD:
  - with: {event: pollution}
    words:
      - pollution | (oil | chemical | fuel | sewage | toxic | benzene | diesel | coal ash) (spill | slick)(s) | smog | acid rain
      - (toxic | hazardous | radioactive | industrial) (waste | sludge | chemicals | dump(s)) | raw sewage | alga(e | l) bloom(s)
      - (polluted | contaminated) (river | water | waters | air | soil | lake | groundwater | bay | site)(s)
      - (water | soil | groundwater | lead | mercury | dioxin) contamination | Agent Orange | (farm | agricultural | toxic) runoff
      - polluted | polluting | pollutant(s) | contamination | contaminated | spill( | s | ed) | runoff | dioxin: {weak: true}
  - with: {event: resource_threat}
    words:
      - poaching | poacher(s) | overfishing | overfished | overharvesting | overgrazing | desertification | coral bleaching
      - deforestation | illegal (logging | fishing | hunting | mining) | (forest | habitat | wetland | biodiversity) (loss | destruction)
      - (loss | destruction) of (the) (habitat | habitats | forests | rainforest(s) | wetlands | coral reefs | biodiversity)
      - (endangered | threatened) (species | animal(s) | bird(s) | plant(s)) | (critically | highly | most) endangered | invasive species
      - (brink | verge | risk | danger) of extinction | (threatened with | face(s) | facing | near | driven to) extinction | mass extinction
      - water (shortage(s) | scarcity | crisis) | (dwindling | depleted | declining) (fish) (stocks | aquifers | herds)
      - endangered | extinction | extinct | depletion | logging: {weak: true}

NOT_EVENT:
  - (noise | light | visual) pollution | runoff (election | vote)(s) | poaching (staff | players | talent | customers)
