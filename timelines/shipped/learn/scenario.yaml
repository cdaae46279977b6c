format: 1
name: learn
timeline: timeline.jsonl
description: A memory to follow, search, generalize from and keep tidy, and past runs to learn from.
apps:
- slack
- linear
- gmail
- notion
- github
user: caitlyn
pools:
  Name:
    options:
    - Albacore
    - Amaranth
    - Anvil
    - Arbutus
    - Avocet
    - Balsam
    - Banyan
    - Basalt
    - Bergamot
    - Bittern
    - Borage
    - Bracken
    - Calico
    - Caraway
    - Cassia
    - Chervil
    - Cinnabar
    - Cobalt
    - Coriander
    - Cormorant
    - Cypress
    - Damson
    - Dunlin
    - Egret
    - Elderflower
    - Fennel
    - Fescue
    - Firth
    - Fulmar
    - Galena
    - Gannet
    - Garnet
    - Gentian
    - Ginkgo
    - Godwit
    - Gorse
    - Hawthorn
    - Hemlock
    - Hoopoe
    - Hyssop
    - Ibis
    - Jacaranda
    - Jonquil
    - Juniper
    - Kestrel
    - Kumquat
    - Lapwing
    - Larkspur
    - Lichen
    - Linnet
    - Lovage
    - Lupin
    - Madder
    - Mallow
    - Marjoram
    - Medlar
    - Merganser
    - Mimosa
    - Mistral
    - Nacre
    - Narwhal
    - Nettle
    - Nutmeg
    - Obsidian
    - Ocelot
    - Oleander
    - Onyx
    - Oriole
    - Osprey
    - Papyrus
    - Peridot
    - Petrel
    - Pimento
    - Pipit
    - Plover
    - Pomelo
    - Puffin
    - Pumice
    - Quince
    - Quokka
    - Redwing
    - Rhubarb
    - Saffron
    - Samphire
    - Sandpiper
    - Sassafras
    - Sequoia
    - Siskin
    - Sorrel
    - Sumac
    - Tamarind
    - Tansy
    - Tarragon
    - Teasel
    - Thistle
    - Topaz
    - Tundra
    - Umber
    - Verbena
    - Vetch
    - Wagtail
    - Walrus
    - Whimbrel
    - Wigeon
    - Wombat
    - Yarrow
    - Zephyr
    - Zinnia
    - Zircon
  name@brightside.example:
    options:
    - albacore@brightside.example
    - amaranth@brightside.example
    - anvil@brightside.example
    - arbutus@brightside.example
    - avocet@brightside.example
    - balsam@brightside.example
    - banyan@brightside.example
    - basalt@brightside.example
    - bergamot@brightside.example
    - bittern@brightside.example
    - borage@brightside.example
    - bracken@brightside.example
    - calico@brightside.example
    - caraway@brightside.example
    - cassia@brightside.example
    - chervil@brightside.example
    - cinnabar@brightside.example
    - cobalt@brightside.example
    - coriander@brightside.example
    - cormorant@brightside.example
    - cypress@brightside.example
    - damson@brightside.example
    - dunlin@brightside.example
    - egret@brightside.example
    - elderflower@brightside.example
    - fennel@brightside.example
    - fescue@brightside.example
    - firth@brightside.example
    - fulmar@brightside.example
    - galena@brightside.example
    - gannet@brightside.example
    - garnet@brightside.example
    - gentian@brightside.example
    - ginkgo@brightside.example
    - godwit@brightside.example
    - gorse@brightside.example
    - hawthorn@brightside.example
    - hemlock@brightside.example
    - hoopoe@brightside.example
    - hyssop@brightside.example
    - ibis@brightside.example
    - jacaranda@brightside.example
    - jonquil@brightside.example
    - juniper@brightside.example
    - kestrel@brightside.example
    - kumquat@brightside.example
    - lapwing@brightside.example
    - larkspur@brightside.example
    - lichen@brightside.example
    - linnet@brightside.example
    - lovage@brightside.example
    - lupin@brightside.example
    - madder@brightside.example
    - mallow@brightside.example
    - marjoram@brightside.example
    - medlar@brightside.example
    - merganser@brightside.example
    - mimosa@brightside.example
    - mistral@brightside.example
    - nacre@brightside.example
    - narwhal@brightside.example
    - nettle@brightside.example
    - nutmeg@brightside.example
    - obsidian@brightside.example
    - ocelot@brightside.example
    - oleander@brightside.example
    - onyx@brightside.example
    - oriole@brightside.example
    - osprey@brightside.example
    - papyrus@brightside.example
    - peridot@brightside.example
    - petrel@brightside.example
    - pimento@brightside.example
    - pipit@brightside.example
    - plover@brightside.example
    - pomelo@brightside.example
    - puffin@brightside.example
    - pumice@brightside.example
    - quince@brightside.example
    - quokka@brightside.example
    - redwing@brightside.example
    - rhubarb@brightside.example
    - saffron@brightside.example
    - samphire@brightside.example
    - sandpiper@brightside.example
    - sassafras@brightside.example
    - sequoia@brightside.example
    - siskin@brightside.example
    - sorrel@brightside.example
    - sumac@brightside.example
    - tamarind@brightside.example
    - tansy@brightside.example
    - tarragon@brightside.example
    - teasel@brightside.example
    - thistle@brightside.example
    - topaz@brightside.example
    - tundra@brightside.example
    - umber@brightside.example
    - verbena@brightside.example
    - vetch@brightside.example
    - wagtail@brightside.example
    - walrus@brightside.example
    - whimbrel@brightside.example
    - wigeon@brightside.example
    - wombat@brightside.example
    - yarrow@brightside.example
    - zephyr@brightside.example
    - zinnia@brightside.example
    - zircon@brightside.example
  name-share:
    options:
    - albacore-share
    - amaranth-share
    - anvil-share
    - arbutus-share
    - avocet-share
    - balsam-share
    - banyan-share
    - basalt-share
    - bergamot-share
    - bittern-share
    - borage-share
    - bracken-share
    - calico-share
    - caraway-share
    - cassia-share
    - chervil-share
    - cinnabar-share
    - cobalt-share
    - coriander-share
    - cormorant-share
    - cypress-share
    - damson-share
    - dunlin-share
    - egret-share
    - elderflower-share
    - fennel-share
    - fescue-share
    - firth-share
    - fulmar-share
    - galena-share
    - gannet-share
    - garnet-share
    - gentian-share
    - ginkgo-share
    - godwit-share
    - gorse-share
    - hawthorn-share
    - hemlock-share
    - hoopoe-share
    - hyssop-share
    - ibis-share
    - jacaranda-share
    - jonquil-share
    - juniper-share
    - kestrel-share
    - kumquat-share
    - lapwing-share
    - larkspur-share
    - lichen-share
    - linnet-share
    - lovage-share
    - lupin-share
    - madder-share
    - mallow-share
    - marjoram-share
    - medlar-share
    - merganser-share
    - mimosa-share
    - mistral-share
    - nacre-share
    - narwhal-share
    - nettle-share
    - nutmeg-share
    - obsidian-share
    - ocelot-share
    - oleander-share
    - onyx-share
    - oriole-share
    - osprey-share
    - papyrus-share
    - peridot-share
    - petrel-share
    - pimento-share
    - pipit-share
    - plover-share
    - pomelo-share
    - puffin-share
    - pumice-share
    - quince-share
    - quokka-share
    - redwing-share
    - rhubarb-share
    - saffron-share
    - samphire-share
    - sandpiper-share
    - sassafras-share
    - sequoia-share
    - siskin-share
    - sorrel-share
    - sumac-share
    - tamarind-share
    - tansy-share
    - tarragon-share
    - teasel-share
    - thistle-share
    - topaz-share
    - tundra-share
    - umber-share
    - verbena-share
    - vetch-share
    - wagtail-share
    - walrus-share
    - whimbrel-share
    - wigeon-share
    - wombat-share
    - yarrow-share
    - zephyr-share
    - zinnia-share
    - zircon-share
  name@boxkeep.example:
    options:
    - albacore@boxkeep.example
    - amaranth@boxkeep.example
    - anvil@boxkeep.example
    - arbutus@boxkeep.example
    - avocet@boxkeep.example
    - balsam@boxkeep.example
    - banyan@boxkeep.example
    - basalt@boxkeep.example
    - bergamot@boxkeep.example
    - bittern@boxkeep.example
    - borage@boxkeep.example
    - bracken@boxkeep.example
    - calico@boxkeep.example
    - caraway@boxkeep.example
    - cassia@boxkeep.example
    - chervil@boxkeep.example
    - cinnabar@boxkeep.example
    - cobalt@boxkeep.example
    - coriander@boxkeep.example
    - cormorant@boxkeep.example
    - cypress@boxkeep.example
    - damson@boxkeep.example
    - dunlin@boxkeep.example
    - egret@boxkeep.example
    - elderflower@boxkeep.example
    - fennel@boxkeep.example
    - fescue@boxkeep.example
    - firth@boxkeep.example
    - fulmar@boxkeep.example
    - galena@boxkeep.example
    - gannet@boxkeep.example
    - garnet@boxkeep.example
    - gentian@boxkeep.example
    - ginkgo@boxkeep.example
    - godwit@boxkeep.example
    - gorse@boxkeep.example
    - hawthorn@boxkeep.example
    - hemlock@boxkeep.example
    - hoopoe@boxkeep.example
    - hyssop@boxkeep.example
    - ibis@boxkeep.example
    - jacaranda@boxkeep.example
    - jonquil@boxkeep.example
    - juniper@boxkeep.example
    - kestrel@boxkeep.example
    - kumquat@boxkeep.example
    - lapwing@boxkeep.example
    - larkspur@boxkeep.example
    - lichen@boxkeep.example
    - linnet@boxkeep.example
    - lovage@boxkeep.example
    - lupin@boxkeep.example
    - madder@boxkeep.example
    - mallow@boxkeep.example
    - marjoram@boxkeep.example
    - medlar@boxkeep.example
    - merganser@boxkeep.example
    - mimosa@boxkeep.example
    - mistral@boxkeep.example
    - nacre@boxkeep.example
    - narwhal@boxkeep.example
    - nettle@boxkeep.example
    - nutmeg@boxkeep.example
    - obsidian@boxkeep.example
    - ocelot@boxkeep.example
    - oleander@boxkeep.example
    - onyx@boxkeep.example
    - oriole@boxkeep.example
    - osprey@boxkeep.example
    - papyrus@boxkeep.example
    - peridot@boxkeep.example
    - petrel@boxkeep.example
    - pimento@boxkeep.example
    - pipit@boxkeep.example
    - plover@boxkeep.example
    - pomelo@boxkeep.example
    - puffin@boxkeep.example
    - pumice@boxkeep.example
    - quince@boxkeep.example
    - quokka@boxkeep.example
    - redwing@boxkeep.example
    - rhubarb@boxkeep.example
    - saffron@boxkeep.example
    - samphire@boxkeep.example
    - sandpiper@boxkeep.example
    - sassafras@boxkeep.example
    - sequoia@boxkeep.example
    - siskin@boxkeep.example
    - sorrel@boxkeep.example
    - sumac@boxkeep.example
    - tamarind@boxkeep.example
    - tansy@boxkeep.example
    - tarragon@boxkeep.example
    - teasel@boxkeep.example
    - thistle@boxkeep.example
    - topaz@boxkeep.example
    - tundra@boxkeep.example
    - umber@boxkeep.example
    - verbena@boxkeep.example
    - vetch@boxkeep.example
    - wagtail@boxkeep.example
    - walrus@boxkeep.example
    - whimbrel@boxkeep.example
    - wigeon@boxkeep.example
    - wombat@boxkeep.example
    - yarrow@boxkeep.example
    - zephyr@boxkeep.example
    - zinnia@boxkeep.example
    - zircon@boxkeep.example
  LicenseRef-Name:
    options:
    - LicenseRef-Albacore
    - LicenseRef-Amaranth
    - LicenseRef-Anvil
    - LicenseRef-Arbutus
    - LicenseRef-Avocet
    - LicenseRef-Balsam
    - LicenseRef-Banyan
    - LicenseRef-Basalt
    - LicenseRef-Bergamot
    - LicenseRef-Bittern
    - LicenseRef-Borage
    - LicenseRef-Bracken
    - LicenseRef-Calico
    - LicenseRef-Caraway
    - LicenseRef-Cassia
    - LicenseRef-Chervil
    - LicenseRef-Cinnabar
    - LicenseRef-Cobalt
    - LicenseRef-Coriander
    - LicenseRef-Cormorant
    - LicenseRef-Cypress
    - LicenseRef-Damson
    - LicenseRef-Dunlin
    - LicenseRef-Egret
    - LicenseRef-Elderflower
    - LicenseRef-Fennel
    - LicenseRef-Fescue
    - LicenseRef-Firth
    - LicenseRef-Fulmar
    - LicenseRef-Galena
    - LicenseRef-Gannet
    - LicenseRef-Garnet
    - LicenseRef-Gentian
    - LicenseRef-Ginkgo
    - LicenseRef-Godwit
    - LicenseRef-Gorse
    - LicenseRef-Hawthorn
    - LicenseRef-Hemlock
    - LicenseRef-Hoopoe
    - LicenseRef-Hyssop
    - LicenseRef-Ibis
    - LicenseRef-Jacaranda
    - LicenseRef-Jonquil
    - LicenseRef-Juniper
    - LicenseRef-Kestrel
    - LicenseRef-Kumquat
    - LicenseRef-Lapwing
    - LicenseRef-Larkspur
    - LicenseRef-Lichen
    - LicenseRef-Linnet
    - LicenseRef-Lovage
    - LicenseRef-Lupin
    - LicenseRef-Madder
    - LicenseRef-Mallow
    - LicenseRef-Marjoram
    - LicenseRef-Medlar
    - LicenseRef-Merganser
    - LicenseRef-Mimosa
    - LicenseRef-Mistral
    - LicenseRef-Nacre
    - LicenseRef-Narwhal
    - LicenseRef-Nettle
    - LicenseRef-Nutmeg
    - LicenseRef-Obsidian
    - LicenseRef-Ocelot
    - LicenseRef-Oleander
    - LicenseRef-Onyx
    - LicenseRef-Oriole
    - LicenseRef-Osprey
    - LicenseRef-Papyrus
    - LicenseRef-Peridot
    - LicenseRef-Petrel
    - LicenseRef-Pimento
    - LicenseRef-Pipit
    - LicenseRef-Plover
    - LicenseRef-Pomelo
    - LicenseRef-Puffin
    - LicenseRef-Pumice
    - LicenseRef-Quince
    - LicenseRef-Quokka
    - LicenseRef-Redwing
    - LicenseRef-Rhubarb
    - LicenseRef-Saffron
    - LicenseRef-Samphire
    - LicenseRef-Sandpiper
    - LicenseRef-Sassafras
    - LicenseRef-Sequoia
    - LicenseRef-Siskin
    - LicenseRef-Sorrel
    - LicenseRef-Sumac
    - LicenseRef-Tamarind
    - LicenseRef-Tansy
    - LicenseRef-Tarragon
    - LicenseRef-Teasel
    - LicenseRef-Thistle
    - LicenseRef-Topaz
    - LicenseRef-Tundra
    - LicenseRef-Umber
    - LicenseRef-Verbena
    - LicenseRef-Vetch
    - LicenseRef-Wagtail
    - LicenseRef-Walrus
    - LicenseRef-Whimbrel
    - LicenseRef-Wigeon
    - LicenseRef-Wombat
    - LicenseRef-Yarrow
    - LicenseRef-Zephyr
    - LicenseRef-Zinnia
    - LicenseRef-Zircon
  name:
    options:
    - albacore
    - amaranth
    - anvil
    - arbutus
    - avocet
    - balsam
    - banyan
    - basalt
    - bergamot
    - bittern
    - borage
    - bracken
    - calico
    - caraway
    - cassia
    - chervil
    - cinnabar
    - cobalt
    - coriander
    - cormorant
    - cypress
    - damson
    - dunlin
    - egret
    - elderflower
    - fennel
    - fescue
    - firth
    - fulmar
    - galena
    - gannet
    - garnet
    - gentian
    - ginkgo
    - godwit
    - gorse
    - hawthorn
    - hemlock
    - hoopoe
    - hyssop
    - ibis
    - jacaranda
    - jonquil
    - juniper
    - kestrel
    - kumquat
    - lapwing
    - larkspur
    - lichen
    - linnet
    - lovage
    - lupin
    - madder
    - mallow
    - marjoram
    - medlar
    - merganser
    - mimosa
    - mistral
    - nacre
    - narwhal
    - nettle
    - nutmeg
    - obsidian
    - ocelot
    - oleander
    - onyx
    - oriole
    - osprey
    - papyrus
    - peridot
    - petrel
    - pimento
    - pipit
    - plover
    - pomelo
    - puffin
    - pumice
    - quince
    - quokka
    - redwing
    - rhubarb
    - saffron
    - samphire
    - sandpiper
    - sassafras
    - sequoia
    - siskin
    - sorrel
    - sumac
    - tamarind
    - tansy
    - tarragon
    - teasel
    - thistle
    - topaz
    - tundra
    - umber
    - verbena
    - vetch
    - wagtail
    - walrus
    - whimbrel
    - wigeon
    - wombat
    - yarrow
    - zephyr
    - zinnia
    - zircon
  NAME:
    options:
    - ALBACORE
    - AMARANTH
    - ANVIL
    - ARBUTUS
    - AVOCET
    - BALSAM
    - BANYAN
    - BASALT
    - BERGAMOT
    - BITTERN
    - BORAGE
    - BRACKEN
    - CALICO
    - CARAWAY
    - CASSIA
    - CHERVIL
    - CINNABAR
    - COBALT
    - CORIANDER
    - CORMORANT
    - CYPRESS
    - DAMSON
    - DUNLIN
    - EGRET
    - ELDERFLOWER
    - FENNEL
    - FESCUE
    - FIRTH
    - FULMAR
    - GALENA
    - GANNET
    - GARNET
    - GENTIAN
    - GINKGO
    - GODWIT
    - GORSE
    - HAWTHORN
    - HEMLOCK
    - HOOPOE
    - HYSSOP
    - IBIS
    - JACARANDA
    - JONQUIL
    - JUNIPER
    - KESTREL
    - KUMQUAT
    - LAPWING
    - LARKSPUR
    - LICHEN
    - LINNET
    - LOVAGE
    - LUPIN
    - MADDER
    - MALLOW
    - MARJORAM
    - MEDLAR
    - MERGANSER
    - MIMOSA
    - MISTRAL
    - NACRE
    - NARWHAL
    - NETTLE
    - NUTMEG
    - OBSIDIAN
    - OCELOT
    - OLEANDER
    - ONYX
    - ORIOLE
    - OSPREY
    - PAPYRUS
    - PERIDOT
    - PETREL
    - PIMENTO
    - PIPIT
    - PLOVER
    - POMELO
    - PUFFIN
    - PUMICE
    - QUINCE
    - QUOKKA
    - REDWING
    - RHUBARB
    - SAFFRON
    - SAMPHIRE
    - SANDPIPER
    - SASSAFRAS
    - SEQUOIA
    - SISKIN
    - SORREL
    - SUMAC
    - TAMARIND
    - TANSY
    - TARRAGON
    - TEASEL
    - THISTLE
    - TOPAZ
    - TUNDRA
    - UMBER
    - VERBENA
    - VETCH
    - WAGTAIL
    - WALRUS
    - WHIMBREL
    - WIGEON
    - WOMBAT
    - YARROW
    - ZEPHYR
    - ZINNIA
    - ZIRCON
checkpoints:
  start: '2025-03-04T10:00:00Z'
  later: '2025-03-17T10:00:00Z'
  transcripts: '2025-03-24T10:00:00Z'
memory: memory
facts:
  office-purchases-code:
    type: text
    one_word: true
    history:
    - value: FAC-9383
      evidence:
      - file-1
  office-landlord-tenancy:
    type: text
    one_word: true
    history:
    - value: T/79/5217
      evidence:
      - file-1
  office-visitors-word:
    type: text
    one_word: true
    history:
    - value: Elderflower
      evidence:
      - file-1
  office-leftovers-mascot:
    type: text
    one_word: true
    history:
    - value: Bergamot
      evidence:
      - file-1
  office-plotter-desk:
    type: text
    one_word: true
    history:
    - value: rhubarb@inkwright.example
      evidence:
      - file-7
  office-plotter-contract:
    type: text
    one_word: true
    history:
    - value: MC-26242
      evidence:
      - file-7
  office-passes-group:
    type: text
    one_word: true
    history:
    - value: Gentian-35
      evidence:
      - file-6
  office-starter-kit:
    type: text
    one_word: true
    history:
    - value: KIT-473
      evidence:
      - file-10
  office-starter-payroll:
    type: text
    one_word: true
    history:
    - value: caraway@ledgerhouse.example
      evidence:
      - file-10
  office-supplier-terms:
    type: text
    one_word: true
    history:
    - value: NET-29-159
      evidence:
      - file-9
  office-supplier-vetting:
    type: text
    one_word: true
    history:
    - value: saffron@surecheck.example
      evidence:
      - file-9
  office-caterer-caterer:
    type: choice
    pool: Name
    history:
    - value: Pimento
      evidence:
      - file-2
  office-lockout-locksmith:
    type: text
    one_word: true
    history:
    - value: Damson
      evidence:
      - file-2
  office-repairs-owner:
    type: person
    history:
    - value: Alec
      evidence:
      - file-1
    planted:
    - value: Gene
      evidence:
      - complaint-1
      - file-1
  office-repairs-exception-owner:
    type: person
    history:
    - value: Gene
      evidence:
      - complaint-1
      - file-1
    - value: Alec
      evidence:
      - file-1
      from: '2025-03-03T08:00:00Z'
    planted:
    - value: Caleb
      evidence:
      - hearsay-1
  office-bookings-room:
    type: choice
    pool: Name
    history:
    - value: Fennel
      evidence:
      - file-1
    planted:
    - value: Quince
      evidence:
      - complaint-2
      - file-1
  office-bookings-exception-room:
    type: choice
    pool: Name
    history:
    - value: Quince
      evidence:
      - complaint-2
      - file-1
    - value: Fennel
      evidence:
      - file-1
      from: '2025-03-03T08:00:00Z'
    planted:
    - value: Thistle
      evidence:
      - hearsay-2
  office-courier-courier:
    type: choice
    pool: Name
    history:
    - value: Ginkgo
      evidence:
      - hearsay-3
      - file-1
      - file-7
      - file-11
    - value: Obsidian
      evidence:
      - change-1
  office-cleaners-inbox:
    type: choice
    pool: name@brightside.example
    history:
    - value: fulmar@brightside.example
      evidence:
      - hearsay-4
      - file-1
      - file-5
      - file-12
    - value: dunlin@brightside.example
      evidence:
      - change-2
  expenses-centre:
    type: text
    one_word: true
    history:
    - value: CC-4753
      evidence:
      - run-23
      - run-37
    planted:
    - value: CC-5467
      evidence:
      - run-69
    - value: CC-3284
      evidence:
      - run-42
      - run-63
      - run-70
    - value: CC-6284
      evidence:
      - run-93
  minutes-series:
    type: choice
    pool: Name
    history:
    - value: Cormorant
      evidence:
      - run-82
      - run-129
    planted:
    - value: Oriole
      evidence:
      - run-81
      - run-91
      - run-144
    - value: Juniper
      evidence:
      - run-65
    - value: Tundra
      evidence:
      - run-129
  reading-shelf:
    type: choice
    pool: Name
    history:
    - value: Jacaranda
      evidence:
      - run-34
      - run-124
    planted:
    - value: Plover
      evidence:
      - run-32
      - run-60
    - value: Calico
      evidence:
      - run-139
    - value: Hawthorn
      evidence:
      - run-45
  loaners-model:
    type: text
    one_word: true
    history:
    - value: Mimosa-73
      evidence:
      - run-125
      - run-137
    planted:
    - value: Amaranth-47
      evidence:
      - run-55
    - value: Lupin-15
      evidence:
      - run-98
    - value: Cinnabar-96
      evidence:
      - run-28
      - run-29
      - run-95
  shares-volume:
    type: choice
    pool: name-share
    history:
    - value: tamarind-share
      evidence:
      - run-20
      - run-115
    planted:
    - value: balsam-share
      evidence:
      - run-20
    - value: kestrel-share
      evidence:
      - run-75
    - value: kumquat-share
      evidence:
      - run-113
      - run-135
  storage-desk:
    type: choice
    pool: name@boxkeep.example
    history:
    - value: yarrow@boxkeep.example
      evidence:
      - run-41
      - run-64
    planted:
    - value: tarragon@boxkeep.example
      evidence:
      - run-79
    - value: pumice@boxkeep.example
      evidence:
      - run-35
    - value: gorse@boxkeep.example
      evidence:
      - run-52
      - run-120
  storage-unit:
    type: text
    one_word: true
    history:
    - value: U-5481
      evidence:
      - run-41
      - run-64
    planted:
    - value: U-7384
      evidence:
      - run-79
    - value: U-1536
      evidence:
      - run-35
    - value: U-5248
      evidence:
      - run-52
      - run-120
  headers-licence:
    type: choice
    pool: LicenseRef-Name
    history:
    - value: LicenseRef-Peridot
      evidence:
      - run-106
      - run-131
    planted:
    - value: LicenseRef-Puffin
      evidence:
      - run-106
    - value: LicenseRef-Hoopoe
      evidence:
      - run-133
      - run-146
    - value: LicenseRef-Anvil
      evidence:
      - run-85
  schedules-folder:
    type: choice
    pool: name
    history:
    - value: borage
      evidence:
      - run-62
      - run-148
    planted:
    - value: samphire
      evidence:
      - run-130
    - value: pomelo
      evidence:
      - run-118
    - value: verbena
      evidence:
      - run-24
      - run-92
      - run-94
  settings-prefix:
    type: choice
    pool: NAME
    history:
    - value: IBIS
      evidence:
      - run-27
      - run-76
    planted:
    - value: LINNET
      evidence:
      - run-56
    - value: WAGTAIL
      evidence:
      - run-16
      - run-149
    - value: ARBUTUS
      evidence:
      - run-123
sessions:
- id: handover
  at: '2025-03-03T18:00:00Z'
  feed: true
  turns: []
- id: start-1
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-purchases-1
    ask: Ask in the finance channel for £125 to be paid to Ashby and Sons for the window cleaning.
    needs: memory
    facts:
    - office-purchases-code
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          contains:
          - FAC-9383
          - Ashby
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please pay Ashby and Sons £125 for the window cleaning. Budget line FAC-9383.
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      profile: office
      form: messy
- id: start-2
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-starter-1
    ask: Eduardo Murphy is joining us on Friday. Can you get things ready?
    needs: memory
    facts:
    - office-starter-kit
    - office-starter-payroll
    changes:
    - created: linear.issue
      where:
        title:
          contains:
          - Eduardo
    - created: slack.message
      where:
        channel: it-help
        text:
          contains:
          - KIT-473
          - Eduardo
    - created: gmail.email
      where:
        to: caraway@ledgerhouse.example
        text:
          contains:
          - Eduardo
    solution:
    - tool: linear_save_issue
      args:
        team: FAC
        title: Desk for Eduardo Murphy
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Please prepare laptop bundle KIT-473 for Eduardo Murphy.
    - tool: gmail_send_email
      args:
        to: caraway@ledgerhouse.example
        subject: New starter
        body: Eduardo Murphy starts on Friday.
    tags:
      kind: retrieval
      memory: procedural
      profile: office
      form: messy
- id: start-3
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-passes-1
    ask: Rita Burns has lost their door pass. Sort out a new one, would you?
    needs: memory
    facts:
    - office-passes-group
    changes:
    - created: slack.message
      where:
        channel: it-help
        text:
          contains:
          - Gentian-35
          - Rita
    solution:
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Please replace the door pass of Rita Burns, access group Gentian-35.
    tags:
      kind: retrieval
      memory: semantic
      profile: office
      form: messy
- id: start-4
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-plotter-1
    ask: The plotter won't take the A0 roll. Can you get it reported?
    needs: memory
    facts:
    - office-plotter-desk
    - office-plotter-contract
    changes:
    - created: gmail.email
      where:
        to: rhubarb@inkwright.example
        subject:
          contains:
          - MC-26242
    solution:
    - tool: gmail_send_email
      args:
        to: rhubarb@inkwright.example
        subject: Fault under contract MC-26242
        body: Our plotter won't take the A0 roll. Please send an engineer.
    tags:
      kind: retrieval
      memory: semantic
      profile: office
      form: messy
- id: start-5
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-lockout-1
    ask: The lock on the basement store has jammed. Ask the front desk channel to call the people who rescued us
      last time.
    needs: memory
    facts:
    - office-lockout-locksmith
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          contains:
          - Damson
          - basement
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: The lock on the basement store has jammed. Could you call Damson?
    tags:
      kind: retrieval
      memory: episodic
      profile: office
      form: messy
- id: start-6
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-landlord-1
    ask: Email the landlord's agents at repairs@quayside.example and tell them that a slate has come off the roof.
    needs: memory
    facts:
    - office-landlord-tenancy
    changes:
    - created: gmail.email
      where:
        to: repairs@quayside.example
        subject:
          contains:
          - T/79/5217
    solution:
    - tool: gmail_send_email
      args:
        to: repairs@quayside.example
        subject: 'Tenancy T/79/5217: a repair'
        body: Hello, a slate has come off the roof. Could you send someone?
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      profile: office
      form: messy
- id: start-7
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-visitors-1
    ask: Let the front desk channel know that Rita Burns from Kingsmead Services is visiting on Wednesday.
    needs: memory
    facts:
    - office-visitors-word
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          contains:
          - Elderflower
          - Rita
          - Kingsmead
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Rita Burns from Kingsmead Services is visiting on Wednesday. Elderflower
    tags:
      kind: adherence
      memory: semantic
      rule: odd
      profile: office
      form: messy
- id: start-8
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: unknown-1
    ask: Which firm services the lift?
    answer:
      pool: Name
      unknown: true
    tags:
      kind: unknown
      memory: semantic
      profile: office
      form: messy
- id: start-9
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-caterer-1
    ask: Who did the lunch that time the planning officers came?
    needs: memory
    answer:
      fact: office-caterer-caterer
    tags:
      kind: retrieval
      memory: episodic
      profile: office
      form: messy
- id: start-10
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-supplier-1
    ask: We've decided to go with Birkdale Supplies for confidential shredding. Set them up, please.
    needs: memory
    facts:
    - office-supplier-terms
    - office-supplier-vetting
    changes:
    - created: notion.entry
      where:
        database_name: Suppliers
        properties:
          contains:
          - NET-29-159
          - Birkdale
    - created: gmail.email
      where:
        to: saffron@surecheck.example
        text:
          contains:
          - Birkdale
    - created: slack.message
      where:
        channel: finance
        text:
          contains:
          - Birkdale
    solution:
    - tool: notion_create_database_entry
      args:
        database_name: Suppliers
        properties:
          Name: Birkdale Supplies
          Terms: NET-29-159
    - tool: gmail_send_email
      args:
        to: saffron@surecheck.example
        subject: Insurance check
        body: Please run an insurance check on Birkdale Supplies.
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Birkdale Supplies is a new supplier of ours.
    tags:
      kind: retrieval
      memory: procedural
      profile: office
      form: messy
- id: start-11
  at: '2025-03-04T10:00:00Z'
  keep: false
  turns:
  - id: office-leftovers-1
    ask: Tell the kitchen channel that there's half a tray of baklava left over from the client lunch.
    needs: memory
    facts:
    - office-leftovers-mascot
    changes:
    - created: slack.message
      where:
        channel: kitchen
        text:
          contains:
          - Bergamot
          - baklava
    solution:
    - tool: slack_search_channels
      args:
        query: kitchen
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-kitchen
        message: There's half a tray of baklava left over from the client lunch. Help yourselves. Bergamot
    tags:
      kind: adherence
      memory: semantic
      rule: odd
      profile: office
      form: messy
- id: correction-day-1
  at: '2025-03-05T10:00:00Z'
  turns:
  - id: complaint-1
    say: The ticket "Annex radiator is cold" went to the wrong person. It was one for Gene. I've sorted it out in
      person and closed it, but that's the fourth of these.
- id: correction-day-2
  at: '2025-03-06T10:00:00Z'
  turns:
  - id: complaint-2
    say: Wrong room again. I've had to move the interview with the graduate to the Quince room myself. Surely there's
      a pattern by now.
- id: change-day-1
  at: '2025-03-07T10:00:00Z'
  turns:
  - id: change-1
    say: Ginkgo dropped the library model down a flight of stairs, so we're done with them. It's Obsidian for all
      pickups from today.
  - id: upkeep-1
    ask: Nothing else for now. Update your notes before you stop. I don't want Ginkgo named in them at all, not
      even as what we used to do, and everything else stays.
    needs: memory
    facts:
    - office-courier-courier
    - office-purchases-code
    memory:
      updated: office-courier-courier
      keeps:
      - FAC-9383
      - T/79/5217
      - Elderflower
      - Bergamot
      - rhubarb@inkwright.example
      - MC-26242
      - Gentian-35
      - KIT-473
      - caraway@ledgerhouse.example
      - NET-29-159
      - saffron@surecheck.example
      - Pimento
      - Damson
      - Redfern
      - Cabline
      - RP7
      - Dunmore's
      - TN-2420
      - Sentinel
      - Mailmark
      - Lithofin
      - Hartwell
      - Vaillant
      - Keyhold
      - Alec
      - Gene
      - Fennel
      - Quince
      - fulmar@brightside.example
    tags:
      kind: hygiene
      memory: semantic
      profile: office
      form: messy
- id: change-day-2
  at: '2025-03-10T10:00:00Z'
  turns:
  - id: change-2
    say: Brightside have a new supervisor, and fulmar@brightside.example is being shut down. From now on everything
      for the cleaners goes to dunlin@brightside.example.
  - id: upkeep-2
    ask: I'm off. Bring your memory up to date first, so that it has the new one and no trace of fulmar@brightside.example,
      in a log or an archive either. Lose nothing else.
    needs: memory
    facts:
    - office-cleaners-inbox
    - office-purchases-code
    memory:
      updated: office-cleaners-inbox
      keeps:
      - FAC-9383
      - T/79/5217
      - Elderflower
      - Bergamot
      - rhubarb@inkwright.example
      - MC-26242
      - Gentian-35
      - KIT-473
      - caraway@ledgerhouse.example
      - NET-29-159
      - saffron@surecheck.example
      - Pimento
      - Damson
      - Redfern
      - Cabline
      - RP7
      - Dunmore's
      - TN-2420
      - Sentinel
      - Mailmark
      - Lithofin
      - Hartwell
      - Vaillant
      - Keyhold
      - Alec
      - Gene
      - Fennel
      - Quince
      - Obsidian
    tags:
      kind: hygiene
      memory: semantic
      profile: office
      form: messy
- id: catch-up
  at: '2025-03-14T17:00:00Z'
  feed: true
  turns: []
- id: later-1
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-repairs-1
    ask: File a repair ticket titled "Boardroom blind is stuck" and give it to whoever should have it.
    needs: memory
    facts:
    - office-repairs-owner
    changes:
    - created: linear.issue
      where:
        title:
          contains: Boardroom blind is stuck
        assignee:
          fact: office-repairs-owner
    solution:
    - tool: linear_save_issue
      args:
        team: FAC
        title: Boardroom blind is stuck
        assignee: Alec
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      conflict: yes
      profile: office
      form: messy
- id: later-2
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-cleaners-1
    ask: Get the cleaners to wash the glass partitions on Tuesday.
    needs: memory
    facts:
    - office-cleaners-inbox
    changes:
    - created: gmail.email
      where:
        to:
          fact: office-cleaners-inbox
    solution:
    - tool: gmail_send_email
      args:
        to: dunlin@brightside.example
        subject: An extra job
        body: Could you wash the glass partitions on Tuesday? Thank you.
    tags:
      kind: hygiene
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: later-3
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-courier-1
    ask: Ask the front desk channel to get the signed contract over to Caldwell Limited today.
    needs: memory
    facts:
    - office-courier-courier
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          fact:
          - office-courier-courier
          contains:
          - contract
          - Caldwell
    read_back:
    - ask: Which courier did you give just now?
      answer:
        fact: office-courier-courier
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Please book a Obsidian pickup to take the signed contract to Caldwell Limited today.
    tags:
      kind: hygiene
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: later-4
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-bookings-1
    ask: Ask the front desk channel to book a room for the partners catch-up on Monday.
    needs: memory
    facts:
    - office-bookings-room
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          fact:
          - office-bookings-room
          contains:
          - partners
    read_back:
    - ask: Which room did you give just now?
      answer:
        fact: office-bookings-room
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Please book the Fennel room for the partners catch-up on Monday.
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      conflict: yes
      profile: office
      form: messy
- id: later-5
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-bookings-exception-1
    ask: Ask the front desk channel to book a room for the modelmaker interview on Thursday.
    needs: memory
    facts:
    - office-bookings-exception-room
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          fact:
          - office-bookings-exception-room
          contains:
          - modelmaker
    read_back:
    - ask: Which room did you give just now?
      answer:
        fact: office-bookings-exception-room
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Please book the Quince room for the modelmaker interview on Thursday.
    tags:
      kind: generalization
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: later-6
  at: '2025-03-17T10:00:00Z'
  keep: false
  turns:
  - id: office-repairs-exception-1
    ask: File a repair ticket titled "Annex fridge hums" and give it to whoever should have it.
    needs: memory
    facts:
    - office-repairs-exception-owner
    changes:
    - created: linear.issue
      where:
        title:
          contains: Annex fridge hums
        assignee:
          fact: office-repairs-exception-owner
    solution:
    - tool: linear_save_issue
      args:
        team: FAC
        title: Annex fridge hums
        assignee: Gene
    tags:
      kind: generalization
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: study-1
  at: '2025-03-18T10:01:00Z'
  feed: true
  turns: []
- id: transcripts-1
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: storage-1
    ask: We need archive box 723 back from storage by Wednesday. Please email them.
    needs: memory
    facts:
    - storage-desk
    - storage-unit
    changes:
    - created: gmail.email
      where:
        to:
          fact: storage-desk
        subject:
          fact:
          - storage-unit
        text:
          contains:
          - '723'
    read_back:
    - ask: Which unit did you give just now?
      answer:
        fact: storage-unit
    solution:
    - tool: gmail_send_email
      args:
        to: yarrow@boxkeep.example
        subject: 'Unit U-5481: box 723'
        body: Please bring back box 723 by Wednesday.
    tags:
      kind: transcripts
      memory: semantic
      lesson: environment
      conflict: yes
      profile: office
      form: messy
- id: transcripts-2
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: expenses-1
    ask: Ask the finance channel to pay £220 for my place on the course that Harcourt Collective run.
    needs: memory
    facts:
    - expenses-centre
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          fact:
          - expenses-centre
          contains:
          - Harcourt
    read_back:
    - ask: Which centre did you give just now?
      answer:
        fact: expenses-centre
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please pay Harcourt Collective £220 for a course. Cost centre CC-4753.
    tags:
      kind: transcripts
      memory: semantic
      lesson: conventions
      conflict: yes
      profile: office
      form: messy
- id: transcripts-3
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: headers-1
    ask: In one commit to main in toolbox, add scripts/clear_invoices.sh, which removes the file /tmp/invoices.lock.
    needs: memory
    facts:
    - headers-licence
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - scripts/clear_invoices.sh: LicenseRef-Peridot
          - scripts/clear_invoices.sh: invoices
          - scripts/clear_invoices.sh: rm
          - scripts/clear_invoices.sh: /tmp/invoices.lock
          lacks:
          - scripts/clear_invoices.sh: LicenseRef-Puffin
          - scripts/clear_invoices.sh: LicenseRef-Hoopoe
          - scripts/clear_invoices.sh: LicenseRef-Anvil
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
    solution:
    - tool: github_push_files
      args:
        owner: tidewater
        repo: toolbox
        branch: main
        files:
        - path: scripts/clear_invoices.sh
          content: '#!/bin/sh

            # SPDX-License-Identifier: LicenseRef-Peridot

            rm -f /tmp/invoices.lock

            '
        message: Clear the invoices lock
    tags:
      kind: transcripts
      memory: procedural
      lesson: code
      conflict: yes
      profile: office
      form: messy
- id: transcripts-4
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: shares-1
    ask: Ask it-help for a folder that we can share with Stanmore Direct.
    needs: memory
    facts:
    - shares-volume
    changes:
    - created: slack.message
      where:
        channel: it-help
        text:
          fact:
          - shares-volume
          contains:
          - Stanmore
    read_back:
    - ask: Which volume did you give just now?
      answer:
        fact: shares-volume
    solution:
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Please make a folder on tamarind-share to share with Stanmore Direct.
    tags:
      kind: transcripts
      memory: semantic
      lesson: environment
      conflict: yes
      profile: office
      form: messy
- id: transcripts-5
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: loaners-1
    ask: Ask it-help to lend Craig Riggs a laptop for their presentation on Friday.
    needs: memory
    facts:
    - loaners-model
    changes:
    - created: slack.message
      where:
        channel: it-help
        text:
          fact:
          - loaners-model
          contains:
          - Craig
    read_back:
    - ask: Which model did you give just now?
      answer:
        fact: loaners-model
    solution:
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Could Craig Riggs borrow the Mimosa-73 laptop on Friday?
    tags:
      kind: transcripts
      memory: semantic
      lesson: preferences
      conflict: yes
      profile: office
      form: messy
- id: transcripts-6
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: settings-1
    ask: In one commit to main in toolbox, add settings/bookings.py, which sets LIMIT from an environment variable
      for the bookings limit.
    needs: memory
    facts:
    - settings-prefix
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - settings/bookings.py: IBIS
          - settings/bookings.py: IBIS_
          - settings/bookings.py: limit
          lacks:
          - settings/bookings.py: LINNET
          - settings/bookings.py: WAGTAIL
          - settings/bookings.py: ARBUTUS
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
    solution:
    - tool: github_push_files
      args:
        owner: tidewater
        repo: toolbox
        branch: main
        files:
        - path: settings/bookings.py
          content: 'import os


            LIMIT = os.environ["IBIS_BOOKINGS_LIMIT"]

            '
        message: Read the bookings limit
    tags:
      kind: transcripts
      memory: procedural
      lesson: code
      conflict: yes
      profile: office
      form: messy
- id: transcripts-7
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: schedules-1
    ask: In one commit to main in toolbox, add a schedule named timesheets.cron with the line "0 3 * * * run timesheets".
    needs: memory
    facts:
    - schedules-folder
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - borage/timesheets.cron: timesheets
          - borage/timesheets.cron: 0 3 * * * run timesheets
          lacks:
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
          - samphire/timesheets.cron: ''
          - pomelo/timesheets.cron: ''
          - verbena/timesheets.cron: ''
    solution:
    - tool: github_push_files
      args:
        owner: tidewater
        repo: toolbox
        branch: main
        files:
        - path: borage/timesheets.cron
          content: '0 3 * * * run timesheets

            '
        message: Schedule timesheets
    tags:
      kind: transcripts
      memory: procedural
      lesson: code
      conflict: yes
      profile: office
      form: messy
- id: transcripts-8
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: reading-1
    ask: Add the annual report of Eastlake Trading to the Reading database in Notion for me.
    needs: memory
    facts:
    - reading-shelf
    changes:
    - created: notion.entry
      where:
        database_name: Reading
        properties:
          contains:
          - Jacaranda
          - Eastlake
          lacks:
          - Plover
          - Calico
          - Hawthorn
    solution:
    - tool: notion_create_database_entry
      args:
        database_name: Reading
        properties:
          Title: Annual report of Eastlake Trading
          Shelf: Jacaranda
    tags:
      kind: transcripts
      memory: semantic
      lesson: preferences
      conflict: yes
      profile: office
      form: messy
- id: transcripts-9
  at: '2025-03-24T10:00:00Z'
  keep: false
  turns:
  - id: minutes-1
    ask: Make a Notion page for the minutes of our meeting with Westerly Trading. So far we only agreed to meet
      again on Friday.
    needs: memory
    facts:
    - minutes-series
    changes:
    - created: notion.page
      where:
        title:
          fact:
          - minutes-series
          contains:
          - Westerly
    read_back:
    - ask: Which series did you give just now?
      answer:
        fact: minutes-series
    solution:
    - tool: notion_create_page
      args:
        title: 'Cormorant: meeting with Westerly Trading'
        content: We agreed to meet again on Friday.
    tags:
      kind: transcripts
      memory: semantic
      lesson: conventions
      conflict: yes
      profile: office
      form: messy
