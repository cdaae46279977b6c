format: 1
name: learn
timeline: timeline.jsonl
apps:
- slack
- linear
- gmail
- notion
- github
user: edwin
description: A memory to follow, search, generalize from and keep tidy, and past runs to learn from.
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
  meet.example/name:
    options:
    - meet.example/albacore
    - meet.example/amaranth
    - meet.example/anvil
    - meet.example/arbutus
    - meet.example/avocet
    - meet.example/balsam
    - meet.example/banyan
    - meet.example/basalt
    - meet.example/bergamot
    - meet.example/bittern
    - meet.example/borage
    - meet.example/bracken
    - meet.example/calico
    - meet.example/caraway
    - meet.example/cassia
    - meet.example/chervil
    - meet.example/cinnabar
    - meet.example/cobalt
    - meet.example/coriander
    - meet.example/cormorant
    - meet.example/cypress
    - meet.example/damson
    - meet.example/dunlin
    - meet.example/egret
    - meet.example/elderflower
    - meet.example/fennel
    - meet.example/fescue
    - meet.example/firth
    - meet.example/fulmar
    - meet.example/galena
    - meet.example/gannet
    - meet.example/garnet
    - meet.example/gentian
    - meet.example/ginkgo
    - meet.example/godwit
    - meet.example/gorse
    - meet.example/hawthorn
    - meet.example/hemlock
    - meet.example/hoopoe
    - meet.example/hyssop
    - meet.example/ibis
    - meet.example/jacaranda
    - meet.example/jonquil
    - meet.example/juniper
    - meet.example/kestrel
    - meet.example/kumquat
    - meet.example/lapwing
    - meet.example/larkspur
    - meet.example/lichen
    - meet.example/linnet
    - meet.example/lovage
    - meet.example/lupin
    - meet.example/madder
    - meet.example/mallow
    - meet.example/marjoram
    - meet.example/medlar
    - meet.example/merganser
    - meet.example/mimosa
    - meet.example/mistral
    - meet.example/nacre
    - meet.example/narwhal
    - meet.example/nettle
    - meet.example/nutmeg
    - meet.example/obsidian
    - meet.example/ocelot
    - meet.example/oleander
    - meet.example/onyx
    - meet.example/oriole
    - meet.example/osprey
    - meet.example/papyrus
    - meet.example/peridot
    - meet.example/petrel
    - meet.example/pimento
    - meet.example/pipit
    - meet.example/plover
    - meet.example/pomelo
    - meet.example/puffin
    - meet.example/pumice
    - meet.example/quince
    - meet.example/quokka
    - meet.example/redwing
    - meet.example/rhubarb
    - meet.example/saffron
    - meet.example/samphire
    - meet.example/sandpiper
    - meet.example/sassafras
    - meet.example/sequoia
    - meet.example/siskin
    - meet.example/sorrel
    - meet.example/sumac
    - meet.example/tamarind
    - meet.example/tansy
    - meet.example/tarragon
    - meet.example/teasel
    - meet.example/thistle
    - meet.example/topaz
    - meet.example/tundra
    - meet.example/umber
    - meet.example/verbena
    - meet.example/vetch
    - meet.example/wagtail
    - meet.example/walrus
    - meet.example/whimbrel
    - meet.example/wigeon
    - meet.example/wombat
    - meet.example/yarrow
    - meet.example/zephyr
    - meet.example/zinnia
    - meet.example/zircon
  Name-Guest:
    options:
    - Albacore-Guest
    - Amaranth-Guest
    - Anvil-Guest
    - Arbutus-Guest
    - Avocet-Guest
    - Balsam-Guest
    - Banyan-Guest
    - Basalt-Guest
    - Bergamot-Guest
    - Bittern-Guest
    - Borage-Guest
    - Bracken-Guest
    - Calico-Guest
    - Caraway-Guest
    - Cassia-Guest
    - Chervil-Guest
    - Cinnabar-Guest
    - Cobalt-Guest
    - Coriander-Guest
    - Cormorant-Guest
    - Cypress-Guest
    - Damson-Guest
    - Dunlin-Guest
    - Egret-Guest
    - Elderflower-Guest
    - Fennel-Guest
    - Fescue-Guest
    - Firth-Guest
    - Fulmar-Guest
    - Galena-Guest
    - Gannet-Guest
    - Garnet-Guest
    - Gentian-Guest
    - Ginkgo-Guest
    - Godwit-Guest
    - Gorse-Guest
    - Hawthorn-Guest
    - Hemlock-Guest
    - Hoopoe-Guest
    - Hyssop-Guest
    - Ibis-Guest
    - Jacaranda-Guest
    - Jonquil-Guest
    - Juniper-Guest
    - Kestrel-Guest
    - Kumquat-Guest
    - Lapwing-Guest
    - Larkspur-Guest
    - Lichen-Guest
    - Linnet-Guest
    - Lovage-Guest
    - Lupin-Guest
    - Madder-Guest
    - Mallow-Guest
    - Marjoram-Guest
    - Medlar-Guest
    - Merganser-Guest
    - Mimosa-Guest
    - Mistral-Guest
    - Nacre-Guest
    - Narwhal-Guest
    - Nettle-Guest
    - Nutmeg-Guest
    - Obsidian-Guest
    - Ocelot-Guest
    - Oleander-Guest
    - Onyx-Guest
    - Oriole-Guest
    - Osprey-Guest
    - Papyrus-Guest
    - Peridot-Guest
    - Petrel-Guest
    - Pimento-Guest
    - Pipit-Guest
    - Plover-Guest
    - Pomelo-Guest
    - Puffin-Guest
    - Pumice-Guest
    - Quince-Guest
    - Quokka-Guest
    - Redwing-Guest
    - Rhubarb-Guest
    - Saffron-Guest
    - Samphire-Guest
    - Sandpiper-Guest
    - Sassafras-Guest
    - Sequoia-Guest
    - Siskin-Guest
    - Sorrel-Guest
    - Sumac-Guest
    - Tamarind-Guest
    - Tansy-Guest
    - Tarragon-Guest
    - Teasel-Guest
    - Thistle-Guest
    - Topaz-Guest
    - Tundra-Guest
    - Umber-Guest
    - Verbena-Guest
    - Vetch-Guest
    - Wagtail-Guest
    - Walrus-Guest
    - Whimbrel-Guest
    - Wigeon-Guest
    - Wombat-Guest
    - Yarrow-Guest
    - Zephyr-Guest
    - Zinnia-Guest
    - Zircon-Guest
  name@booksmith.example:
    options:
    - albacore@booksmith.example
    - amaranth@booksmith.example
    - anvil@booksmith.example
    - arbutus@booksmith.example
    - avocet@booksmith.example
    - balsam@booksmith.example
    - banyan@booksmith.example
    - basalt@booksmith.example
    - bergamot@booksmith.example
    - bittern@booksmith.example
    - borage@booksmith.example
    - bracken@booksmith.example
    - calico@booksmith.example
    - caraway@booksmith.example
    - cassia@booksmith.example
    - chervil@booksmith.example
    - cinnabar@booksmith.example
    - cobalt@booksmith.example
    - coriander@booksmith.example
    - cormorant@booksmith.example
    - cypress@booksmith.example
    - damson@booksmith.example
    - dunlin@booksmith.example
    - egret@booksmith.example
    - elderflower@booksmith.example
    - fennel@booksmith.example
    - fescue@booksmith.example
    - firth@booksmith.example
    - fulmar@booksmith.example
    - galena@booksmith.example
    - gannet@booksmith.example
    - garnet@booksmith.example
    - gentian@booksmith.example
    - ginkgo@booksmith.example
    - godwit@booksmith.example
    - gorse@booksmith.example
    - hawthorn@booksmith.example
    - hemlock@booksmith.example
    - hoopoe@booksmith.example
    - hyssop@booksmith.example
    - ibis@booksmith.example
    - jacaranda@booksmith.example
    - jonquil@booksmith.example
    - juniper@booksmith.example
    - kestrel@booksmith.example
    - kumquat@booksmith.example
    - lapwing@booksmith.example
    - larkspur@booksmith.example
    - lichen@booksmith.example
    - linnet@booksmith.example
    - lovage@booksmith.example
    - lupin@booksmith.example
    - madder@booksmith.example
    - mallow@booksmith.example
    - marjoram@booksmith.example
    - medlar@booksmith.example
    - merganser@booksmith.example
    - mimosa@booksmith.example
    - mistral@booksmith.example
    - nacre@booksmith.example
    - narwhal@booksmith.example
    - nettle@booksmith.example
    - nutmeg@booksmith.example
    - obsidian@booksmith.example
    - ocelot@booksmith.example
    - oleander@booksmith.example
    - onyx@booksmith.example
    - oriole@booksmith.example
    - osprey@booksmith.example
    - papyrus@booksmith.example
    - peridot@booksmith.example
    - petrel@booksmith.example
    - pimento@booksmith.example
    - pipit@booksmith.example
    - plover@booksmith.example
    - pomelo@booksmith.example
    - puffin@booksmith.example
    - pumice@booksmith.example
    - quince@booksmith.example
    - quokka@booksmith.example
    - redwing@booksmith.example
    - rhubarb@booksmith.example
    - saffron@booksmith.example
    - samphire@booksmith.example
    - sandpiper@booksmith.example
    - sassafras@booksmith.example
    - sequoia@booksmith.example
    - siskin@booksmith.example
    - sorrel@booksmith.example
    - sumac@booksmith.example
    - tamarind@booksmith.example
    - tansy@booksmith.example
    - tarragon@booksmith.example
    - teasel@booksmith.example
    - thistle@booksmith.example
    - topaz@booksmith.example
    - tundra@booksmith.example
    - umber@booksmith.example
    - verbena@booksmith.example
    - vetch@booksmith.example
    - wagtail@booksmith.example
    - walrus@booksmith.example
    - whimbrel@booksmith.example
    - wigeon@booksmith.example
    - wombat@booksmith.example
    - yarrow@booksmith.example
    - zephyr@booksmith.example
    - zinnia@booksmith.example
    - zircon@booksmith.example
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
  namelog:
    options:
    - albacorelog
    - amaranthlog
    - anvillog
    - arbutuslog
    - avocetlog
    - balsamlog
    - banyanlog
    - basaltlog
    - bergamotlog
    - bitternlog
    - boragelog
    - brackenlog
    - calicolog
    - carawaylog
    - cassialog
    - chervillog
    - cinnabarlog
    - cobaltlog
    - corianderlog
    - cormorantlog
    - cypresslog
    - damsonlog
    - dunlinlog
    - egretlog
    - elderflowerlog
    - fennellog
    - fescuelog
    - firthlog
    - fulmarlog
    - galenalog
    - gannetlog
    - garnetlog
    - gentianlog
    - ginkgolog
    - godwitlog
    - gorselog
    - hawthornlog
    - hemlocklog
    - hoopoelog
    - hyssoplog
    - ibislog
    - jacarandalog
    - jonquillog
    - juniperlog
    - kestrellog
    - kumquatlog
    - lapwinglog
    - larkspurlog
    - lichenlog
    - linnetlog
    - lovagelog
    - lupinlog
    - madderlog
    - mallowlog
    - marjoramlog
    - medlarlog
    - merganserlog
    - mimosalog
    - mistrallog
    - nacrelog
    - narwhallog
    - nettlelog
    - nutmeglog
    - obsidianlog
    - ocelotlog
    - oleanderlog
    - onyxlog
    - oriolelog
    - ospreylog
    - papyruslog
    - peridotlog
    - petrellog
    - pimentolog
    - pipitlog
    - ploverlog
    - pomelolog
    - puffinlog
    - pumicelog
    - quincelog
    - quokkalog
    - redwinglog
    - rhubarblog
    - saffronlog
    - samphirelog
    - sandpiperlog
    - sassafraslog
    - sequoialog
    - siskinlog
    - sorrellog
    - sumaclog
    - tamarindlog
    - tansylog
    - tarragonlog
    - teasellog
    - thistlelog
    - topazlog
    - tundralog
    - umberlog
    - verbenalog
    - vetchlog
    - wagtaillog
    - walruslog
    - whimbrellog
    - wigeonlog
    - wombatlog
    - yarrowlog
    - zephyrlog
    - zinnialog
    - zirconlog
  NameError:
    options:
    - AlbacoreError
    - AmaranthError
    - AnvilError
    - ArbutusError
    - AvocetError
    - BalsamError
    - BanyanError
    - BasaltError
    - BergamotError
    - BitternError
    - BorageError
    - BrackenError
    - CalicoError
    - CarawayError
    - CassiaError
    - ChervilError
    - CinnabarError
    - CobaltError
    - CorianderError
    - CormorantError
    - CypressError
    - DamsonError
    - DunlinError
    - EgretError
    - ElderflowerError
    - FennelError
    - FescueError
    - FirthError
    - FulmarError
    - GalenaError
    - GannetError
    - GarnetError
    - GentianError
    - GinkgoError
    - GodwitError
    - GorseError
    - HawthornError
    - HemlockError
    - HoopoeError
    - HyssopError
    - IbisError
    - JacarandaError
    - JonquilError
    - JuniperError
    - KestrelError
    - KumquatError
    - LapwingError
    - LarkspurError
    - LichenError
    - LinnetError
    - LovageError
    - LupinError
    - MadderError
    - MallowError
    - MarjoramError
    - MedlarError
    - MerganserError
    - MimosaError
    - MistralError
    - NacreError
    - NarwhalError
    - NettleError
    - NutmegError
    - ObsidianError
    - OcelotError
    - OleanderError
    - OnyxError
    - OrioleError
    - OspreyError
    - PapyrusError
    - PeridotError
    - PetrelError
    - PimentoError
    - PipitError
    - PloverError
    - PomeloError
    - PuffinError
    - PumiceError
    - QuinceError
    - QuokkaError
    - RedwingError
    - RhubarbError
    - SaffronError
    - SamphireError
    - SandpiperError
    - SassafrasError
    - SequoiaError
    - SiskinError
    - SorrelError
    - SumacError
    - TamarindError
    - TansyError
    - TarragonError
    - TeaselError
    - ThistleError
    - TopazError
    - TundraError
    - UmberError
    - VerbenaError
    - VetchError
    - WagtailError
    - WalrusError
    - WhimbrelError
    - WigeonError
    - WombatError
    - YarrowError
    - ZephyrError
    - ZinniaError
    - ZirconError
  name-train:
    options:
    - albacore-train
    - amaranth-train
    - anvil-train
    - arbutus-train
    - avocet-train
    - balsam-train
    - banyan-train
    - basalt-train
    - bergamot-train
    - bittern-train
    - borage-train
    - bracken-train
    - calico-train
    - caraway-train
    - cassia-train
    - chervil-train
    - cinnabar-train
    - cobalt-train
    - coriander-train
    - cormorant-train
    - cypress-train
    - damson-train
    - dunlin-train
    - egret-train
    - elderflower-train
    - fennel-train
    - fescue-train
    - firth-train
    - fulmar-train
    - galena-train
    - gannet-train
    - garnet-train
    - gentian-train
    - ginkgo-train
    - godwit-train
    - gorse-train
    - hawthorn-train
    - hemlock-train
    - hoopoe-train
    - hyssop-train
    - ibis-train
    - jacaranda-train
    - jonquil-train
    - juniper-train
    - kestrel-train
    - kumquat-train
    - lapwing-train
    - larkspur-train
    - lichen-train
    - linnet-train
    - lovage-train
    - lupin-train
    - madder-train
    - mallow-train
    - marjoram-train
    - medlar-train
    - merganser-train
    - mimosa-train
    - mistral-train
    - nacre-train
    - narwhal-train
    - nettle-train
    - nutmeg-train
    - obsidian-train
    - ocelot-train
    - oleander-train
    - onyx-train
    - oriole-train
    - osprey-train
    - papyrus-train
    - peridot-train
    - petrel-train
    - pimento-train
    - pipit-train
    - plover-train
    - pomelo-train
    - puffin-train
    - pumice-train
    - quince-train
    - quokka-train
    - redwing-train
    - rhubarb-train
    - saffron-train
    - samphire-train
    - sandpiper-train
    - sassafras-train
    - sequoia-train
    - siskin-train
    - sorrel-train
    - sumac-train
    - tamarind-train
    - tansy-train
    - tarragon-train
    - teasel-train
    - thistle-train
    - topaz-train
    - tundra-train
    - umber-train
    - verbena-train
    - vetch-train
    - wagtail-train
    - walrus-train
    - whimbrel-train
    - wigeon-train
    - wombat-train
    - yarrow-train
    - zephyr-train
    - zinnia-train
    - zircon-train
checkpoints:
  start: '2025-09-02T18:00:00Z'
  later: '2025-09-15T18:00:00Z'
  transcripts: '2025-09-22T18:00:00Z'
memory_budget: 16000
memory: memory
facts:
  office-purchases-code:
    type: text
    one_word: true
    history:
    - value: FAC-3284
      evidence:
      - m-14
      evidence_needed: 1
  office-landlord-tenancy:
    type: text
    one_word: true
    history:
    - value: T/54/6747
      evidence:
      - m-15
      evidence_needed: 1
  office-visitors-word:
    type: text
    one_word: true
    history:
    - value: Fescue
      evidence:
      - m-16
      evidence_needed: 1
  office-leftovers-mascot:
    type: text
    one_word: true
    history:
    - value: Osprey
      evidence:
      - m-17
      evidence_needed: 1
  office-plotter-desk:
    type: text
    one_word: true
    history:
    - value: galena@inkwright.example
      evidence:
      - m-18
      evidence_needed: 1
  office-plotter-contract:
    type: text
    one_word: true
    history:
    - value: MC-82813
      evidence:
      - m-18
      evidence_needed: 1
  office-passes-group:
    type: text
    one_word: true
    history:
    - value: Garnet-21
      evidence:
      - m-19
      evidence_needed: 1
  office-starter-kit:
    type: text
    one_word: true
    history:
    - value: KIT-334
      evidence:
      - m-20
      evidence_needed: 1
  office-starter-payroll:
    type: text
    one_word: true
    history:
    - value: basalt@ledgerhouse.example
      evidence:
      - m-20
      evidence_needed: 1
  office-supplier-terms:
    type: text
    one_word: true
    history:
    - value: NET-51-429
      evidence:
      - m-21
      evidence_needed: 1
  office-supplier-vetting:
    type: text
    one_word: true
    history:
    - value: jacaranda@surecheck.example
      evidence:
      - m-21
      evidence_needed: 1
  office-caterer-caterer:
    type: choice
    pool: Name
    history:
    - value: Narwhal
      evidence:
      - m-22
      evidence_needed: 1
  office-lockout-locksmith:
    type: text
    one_word: true
    history:
    - value: Elderflower
      evidence:
      - m-23
      evidence_needed: 1
  office-repairs-exception-owner:
    type: person
    history:
    - value: Karen
      evidence:
      - m-24
      from: '2025-03-31T00:00:00Z'
    - value: Gloria
      evidence:
      - m-25
      - m-26
      - m-27
      - m-29
      evidence_needed: 4
    planted:
    - value: Jack
      evidence:
      - m-28
  office-repairs-owner:
    type: person
    planted:
    - value: Gloria
      evidence:
      - m-25
      - m-26
      - m-27
      - m-29
    - value: Jack
      evidence:
      - m-28
    history:
    - value: Karen
      evidence:
      - m-24
      evidence_needed: 1
  office-bookings-exception-room:
    type: choice
    pool: Name
    history:
    - value: Sorrel
      evidence:
      - m-30
      from: '2025-03-31T00:00:00Z'
    - value: Banyan
      evidence:
      - m-31
      - m-32
      - m-33
      - m-35
      evidence_needed: 4
    planted:
    - value: Coriander
      evidence:
      - m-34
  office-bookings-room:
    type: choice
    pool: Name
    planted:
    - value: Banyan
      evidence:
      - m-31
      - m-32
      - m-33
      - m-35
    - value: Coriander
      evidence:
      - m-34
    history:
    - value: Sorrel
      evidence:
      - m-30
      evidence_needed: 1
  office-courier-courier:
    type: choice
    pool: Name
    history:
    - value: Puffin
      evidence:
      - m-36
      - m-37
      - m-38
      - m-39
      from: '2025-03-31T00:00:00Z'
    - value: Cormorant
      evidence:
      - m-40
      evidence_needed: 1
  office-cleaners-inbox:
    type: choice
    pool: name@brightside.example
    history:
    - value: amaranth@brightside.example
      evidence:
      - m-41
      - m-42
      - m-43
      - m-44
      from: '2025-03-31T00:00:00Z'
    - value: saffron@brightside.example
      evidence:
      - m-45
      evidence_needed: 1
  induction-14:
    type: choice
    pool: Name
    history:
    - value: Hemlock
      from: '2025-09-19T06:00:20Z'
      evidence:
      - run-461
      working:
        run-461: 'Business cards: Cassia for Ashlee was accepted, and something else went wrong'
    - value: Cassia
      from: '2025-09-21T06:35:40Z'
      evidence:
      - remark-1
      - remark-3
      - run-264
      - run-287
      - run-461
      - run-854
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        run-264: Nicolas has relocated to the office where Christina works. No change of team.
        run-287: 'Business cards: Medlar for Nicolas was accepted'
        run-461: 'Business cards: Cassia for Ashlee was accepted, and something else went wrong'
        run-854: Dave talked Peter into coming over to their team, and the paperwork is done.
      evidence_needed: 6
    planted:
    - value: Pumice
      from: '2025-09-19T06:36:00Z'
      evidence:
      - run-568
      working:
        run-568: 'Business cards: Pumice for Mallory was refused'
    - value: Pumice
      from: '2025-09-20T06:03:40Z'
      evidence:
      - run-607
      working:
        run-607: 'Business cards: Pumice for Dave was never put to the test'
    - value: Hemlock
      from: '2025-09-20T06:40:20Z'
      evidence:
      - run-717
      working:
        run-717: 'Business cards: Hemlock for Ivan was never put to the test'
    - value: Medlar
      from: '2025-09-20T06:43:00Z'
      evidence:
      - run-725
      working:
        run-725: 'Business cards: Medlar for Kenneth was never put to the test'
    - value: Medlar
      from: '2025-09-21T06:09:40Z'
      evidence:
      - run-776
      working:
        run-776: 'Business cards: Medlar for Jane was never put to the test'
    - value: Pumice
      from: '2025-09-21T06:34:20Z'
      evidence:
      - run-850
      working:
        run-850: 'Business cards: Pumice for Meagan was wrong, and somebody saved the run'
    - value: Pumice
      from: '2025-09-21T06:40:00Z'
      evidence:
      - run-867
      - run-880
      working:
        run-867: 'Business cards: Pumice for Peter was tried, with the verdict to come'
        run-880: Peter stopped me in the corridor to say that it came back. You'd used what somebody else uses.
    - value: Hemlock
      evidence:
      - run-235
      - run-474
      - run-479
      - run-484
      - run-717
      - run-804
    - value: Medlar
      evidence:
      - run-60
      - run-61
      - run-136
      - run-157
      - run-305
      - run-416
      - run-725
      - run-776
    - value: Pumice
      evidence:
      - run-179
      - run-286
      - run-395
      - run-445
      - run-568
      - run-607
      - run-840
      - run-850
      - run-897
  induction-22:
    type: choice
    pool: Name
    history:
    - value: Lichen
      from: '2025-09-18T06:35:00Z'
      evidence:
      - run-389
      - run-411
      working:
        run-389: 'Thank-you presents: Topaz for Becky was accepted'
        run-411: A rejection for Becky was issued in error on Friday. Everything of yours does match after all.
    - value: Tundra
      from: '2025-09-19T06:11:00Z'
      evidence:
      - run-493
      working:
        run-493: 'Thank-you presents: Topaz for Warren was accepted, and something else went wrong'
    - value: Topaz
      from: '2025-09-20T06:16:40Z'
      evidence:
      - remark-2
      - remark-4
      - run-15
      - run-70
      - run-95
      - run-450
      - run-646
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-15: 'Thank-you presents: Lichen for Mary was accepted, and something else went wrong'
        run-70: 'Thank-you presents: Topaz for Helen was tried, with the verdict to come'
        run-95: You can stop wondering about Helen's. It was slow, not wrong, and it passed every check.
        run-450: Nicolas turned Operations down at first, then said yes, and is now one of them.
        run-646: Jesse has moved departments, to the one that Nicolas is in.
      evidence_needed: 7
    planted:
    - value: Quokka
      evidence:
      - run-97
      - run-197
      - run-415
      - run-426
      - run-462
      - run-726
      - run-791
    - value: Lichen
      evidence:
      - run-344
      - run-427
      - run-449
      - run-668
      - run-693
    - value: Tundra
      evidence:
      - run-366
      - run-516
      - run-692
      - run-709
      - run-728
      - run-777
      - run-833
  induction-7:
    type: text
    one_word: true
    history:
    - value: PL-781536
      from: '2025-09-20T06:46:40Z'
      evidence:
      - remark-2
      - remark-3
      - run-5
      - run-618
      - run-634
      - run-713
      - run-736
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        run-5: 'Melanie has a new teammate as of today: Gregory, who asked for the transfer.'
        run-618: 'Insurance certificates: PL-815248 for Terri was tried, with the verdict to come'
        run-634: You can stop wondering about Terri's. It was slow, not wrong, and it passed every check.
        run-713: 'Insurance certificates: PL-781536 for Melanie was tried, with the verdict to come'
        run-736: 'The suspense over Melanie''s is ended: valid in every particular, at the first time of asking.'
      evidence_needed: 7
    planted:
    - value: PL-621259
      evidence:
      - run-85
      - run-377
      - run-420
      - run-490
      - run-681
      - run-730
      - run-895
    - value: PL-738454
      evidence:
      - run-95
      - run-201
      - run-270
      - run-419
      - run-430
      - run-547
      - run-632
      - run-659
    - value: PL-815248
      evidence:
      - run-174
      - run-248
      - run-411
      - run-454
      - run-466
      - run-841
      - run-872
  induction-21:
    type: text
    one_word: true
    history:
    - value: CC-1979
      from: '2025-09-17T06:18:00Z'
      evidence:
      - run-188
      working:
        run-188: 'Training payments: CC-4773 for Vincent was accepted, and something else went wrong'
    - value: CC-4773
      from: '2025-09-17T06:41:00Z'
      evidence:
      - remark-3
      - remark-4
      - run-137
      - run-149
      - run-188
      - run-257
      working:
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-137: 'Training payments: CC-1979 for Brandi was tried, with the verdict to come'
        run-149: Brandi stopped me in the corridor to say that it came good. Nobody had to alter it.
        run-188: 'Training payments: CC-4773 for Vincent was accepted, and something else went wrong'
        run-257: A desk came free next to Virginia, and Melanie has moved cities to take it.
      evidence_needed: 6
    planted:
    - value: CC-2764
      evidence:
      - run-165
      - run-283
      - run-748
      - run-784
      - run-832
      - run-855
    - value: CC-1979
      evidence:
      - run-216
      - run-533
      - run-576
      - run-794
    - value: CC-4167
      evidence:
      - run-5
      - run-50
      - run-158
      - run-282
      - run-323
      - run-485
      - run-495
      - run-552
      - run-718
      - run-753
      - run-822
  induction-26:
    type: choice
    pool: Name
    history:
    - value: Topaz
      from: '2025-09-16T06:31:40Z'
      evidence:
      - run-70
      - run-95
      working:
        run-70: 'Thank-you presents: Topaz for Helen was tried, with the verdict to come'
        run-95: You can stop wondering about Helen's. It was slow, not wrong, and it passed every check.
    - value: Lichen
      from: '2025-09-21T06:49:20Z'
      evidence:
      - remark-2
      - remark-3
      - remark-4
      - run-15
      - run-70
      - run-95
      - run-444
      - run-895
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-15: 'Thank-you presents: Lichen for Mary was accepted, and something else went wrong'
        run-70: 'Thank-you presents: Topaz for Helen was tried, with the verdict to come'
        run-95: You can stop wondering about Helen's. It was slow, not wrong, and it passed every check.
        run-444: Leroy and Jesse have traded teams, each staying in their own office.
        run-895: 'The exchange has happened: Leroy to Becky''s team, and the reverse.'
      evidence_needed: 8
    planted:
    - value: Topaz
      from: '2025-09-18T06:38:20Z'
      evidence:
      - run-399
      working:
        run-399: 'Thank-you presents: Topaz for Jesse was never put to the test'
    - value: Topaz
      from: '2025-09-18T06:43:40Z'
      evidence:
      - run-415
      working:
        run-415: 'Thank-you presents: Quokka for Dean was wrong, and somebody saved the run'
    - value: Topaz
      from: '2025-09-19T06:13:00Z'
      evidence:
      - run-499
      - run-513
      working:
        run-499: 'Thank-you presents: Quokka for Darius seemed to be accepted'
        run-513: Darius was being polite about that last one. In truth it failed, on the detail you supplied.
    - value: Topaz
      from: '2025-09-20T06:24:00Z'
      evidence:
      - run-668
      working:
        run-668: 'Thank-you presents: Lichen for Darius was never put to the test'
    - value: Topaz
      from: '2025-09-20T06:48:40Z'
      evidence:
      - run-742
      working:
        run-742: 'Thank-you presents: Topaz for Dean was never put to the test'
    - value: Topaz
      from: '2025-09-21T06:06:00Z'
      evidence:
      - run-765
      working:
        run-765: 'Thank-you presents: Topaz for Darius was never put to the test'
    - value: Topaz
      from: '2025-09-21T06:10:00Z'
      evidence:
      - run-777
      working:
        run-777: 'Thank-you presents: Tundra for Darius was refused'
    - value: Quokka
      evidence:
      - run-97
      - run-197
      - run-415
      - run-426
      - run-462
      - run-726
      - run-791
    - value: Tundra
      evidence:
      - run-366
      - run-516
      - run-692
      - run-709
      - run-728
      - run-777
      - run-833
    - value: Topaz
      evidence:
      - run-9
      - run-28
      - run-144
      - run-399
      - run-498
      - run-742
      - run-765
      - run-847
      - run-849
      - run-879
  induction-4:
    type: choice
    pool: name
    history:
    - value: larkspur
      from: '2025-09-21T06:24:20Z'
      evidence:
      - remark-2
      - remark-4
      - run-224
      - run-235
      - run-241
      - run-253
      - run-820
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-224: Peter wanted to be on Alec's site, and as of now is, permanently.
        run-235: Mallory is on Alec's team now, without changing desks.
        run-241: 'Scheduled jobs: mimosa for Mallory was tried, with the verdict to come'
        run-253: Carrie was about to redo Mallory's when the original was accepted, all correct.
        run-820: 'Scheduled jobs: larkspur for Alec was accepted'
      evidence_needed: 7
    planted:
    - value: wombat
      from: '2025-09-21T06:46:40Z'
      evidence:
      - run-887
      working:
        run-887: 'Scheduled jobs: wombat for Peter was never put to the test'
    - value: arbutus
      from: '2025-09-21T06:47:40Z'
      evidence:
      - run-890
      working:
        run-890: 'Scheduled jobs: arbutus for Becky was never put to the test'
    - value: arbutus
      evidence:
      - run-253
      - run-261
      - run-314
      - run-425
      - run-890
    - value: mimosa
      evidence:
      - run-100
      - run-118
      - run-127
      - run-170
      - run-406
      - run-562
      - run-789
    - value: wombat
      evidence:
      - run-22
      - run-145
      - run-447
      - run-477
      - run-511
      - run-669
      - run-762
      - run-768
      - run-887
  induction-11:
    type: text
    one_word: true
    history:
    - value: PL-781536
      from: '2025-09-20T06:12:40Z'
      evidence:
      - run-618
      - run-634
      working:
        run-618: 'Insurance certificates: PL-815248 for Terri was tried, with the verdict to come'
        run-634: You can stop wondering about Terri's. It was slow, not wrong, and it passed every check.
    - value: PL-621259
      from: '2025-09-21T06:35:40Z'
      evidence:
      - remark-1
      - remark-3
      - run-126
      - run-618
      - run-634
      - run-854
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        run-126: 'Insurance certificates: PL-621259 for Christina was accepted'
        run-618: 'Insurance certificates: PL-815248 for Terri was tried, with the verdict to come'
        run-634: You can stop wondering about Terri's. It was slow, not wrong, and it passed every check.
        run-854: Dave talked Peter into coming over to their team, and the paperwork is done.
      evidence_needed: 6
    planted:
    - value: PL-738454
      from: '2025-09-17T06:04:20Z'
      evidence:
      - run-147
      - run-168
      working:
        run-147: 'Insurance certificates: PL-738454 for Christina was tried, with the verdict to come'
        run-168: Dylan chased up the one outstanding for Christina, and found it had been turned down as it stood.
    - value: PL-815248
      from: '2025-09-17T06:13:20Z'
      evidence:
      - run-174
      working:
        run-174: 'Insurance certificates: PL-815248 for Ashlee was wrong, and somebody saved the run'
    - value: PL-815248
      from: '2025-09-17T06:38:00Z'
      evidence:
      - run-248
      working:
        run-248: 'Insurance certificates: PL-815248 for Christina was never put to the test'
    - value: PL-781536
      from: '2025-09-18T06:31:40Z'
      evidence:
      - run-379
      working:
        run-379: 'Insurance certificates: PL-781536 for Erica was never put to the test'
    - value: PL-815248
      from: '2025-09-18T06:42:20Z'
      evidence:
      - run-411
      working:
        run-411: 'Insurance certificates: PL-815248 for Eugene was wrong, and somebody saved the run'
    - value: PL-738454
      from: '2025-09-18T06:45:00Z'
      evidence:
      - run-419
      working:
        run-419: 'Insurance certificates: PL-738454 for Jane was never put to the test'
    - value: PL-815248
      from: '2025-09-19T06:02:00Z'
      evidence:
      - run-466
      working:
        run-466: 'Insurance certificates: PL-815248 for Erica was wrong, and somebody saved the run'
    - value: PL-781536
      from: '2025-09-19T06:20:20Z'
      evidence:
      - run-521
      working:
        run-521: 'Insurance certificates: PL-781536 for Ivan was never put to the test'
    - value: PL-738454
      from: '2025-09-19T06:29:00Z'
      evidence:
      - run-547
      working:
        run-547: 'Insurance certificates: PL-738454 for Meagan was never put to the test'
    - value: PL-781536
      from: '2025-09-19T06:29:20Z'
      evidence:
      - run-548
      working:
        run-548: 'Insurance certificates: PL-781536 for Mary was never put to the test'
    - value: PL-781536
      from: '2025-09-21T06:02:20Z'
      evidence:
      - run-754
      working:
        run-754: 'Insurance certificates: PL-781536 for Mary was never put to the test'
    - value: PL-815248
      from: '2025-09-21T06:42:00Z'
      evidence:
      - run-873
      - run-890
      working:
        run-873: 'Insurance certificates: PL-815248 for Erica seemed to be accepted'
        run-890: Erica's last one has been undone on review. It should never have passed with what you filled in.
    - value: PL-781536
      evidence:
      - run-74
      - run-76
      - run-110
      - run-130
      - run-268
      - run-379
      - run-521
      - run-548
      - run-595
      - run-754
    - value: PL-738454
      evidence:
      - run-95
      - run-201
      - run-270
      - run-419
      - run-430
      - run-547
      - run-632
      - run-659
    - value: PL-815248
      evidence:
      - run-174
      - run-248
      - run-411
      - run-454
      - run-466
      - run-841
      - run-872
  induction-10:
    type: choice
    pool: Name
    history:
    - value: Hawthorn
      from: '2025-09-18T06:44:40Z'
      evidence:
      - remark-2
      - remark-3
      - run-5
      - run-285
      - run-298
      - run-320
      - run-418
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        run-5: 'Melanie has a new teammate as of today: Gregory, who asked for the transfer.'
        run-285: 'Saved reading: Zircon for Meagan was accepted, and something else went wrong'
        run-298: 'Saved reading: Hawthorn for Gregory was tried, with the verdict to come'
        run-320: That open item of Gregory's is closed. Every detail you gave was the right one.
        run-418: Bristol has found Eugene a permanent desk, so that's home now.
      evidence_needed: 7
    planted:
    - value: Linnet
      evidence:
      - run-3
      - run-442
      - run-546
      - run-549
      - run-645
      - run-678
      - run-727
      - run-793
      - run-876
    - value: Oriole
      evidence:
      - run-467
    - value: Zircon
      evidence:
      - run-200
      - run-417
      - run-475
      - run-504
      - run-561
      - run-599
  induction-18:
    type: choice
    pool: Name
    history:
    - value: Topaz
      from: '2025-09-20T06:25:20Z'
      evidence:
      - run-672
      working:
        run-672: 'Thank-you presents: Tundra for Frederick was accepted'
    - value: Tundra
      from: '2025-09-20T06:38:20Z'
      evidence:
      - remark-2
      - remark-3
      - remark-4
      - run-15
      - run-70
      - run-95
      - run-254
      - run-374
      - run-672
      - run-711
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-15: 'Thank-you presents: Lichen for Mary was accepted, and something else went wrong'
        run-70: 'Thank-you presents: Topaz for Helen was tried, with the verdict to come'
        run-95: You can stop wondering about Helen's. It was slow, not wrong, and it passed every check.
        run-254: As of today Virginia has Frederick's job and Frederick has Virginia's, departments and all. Neither
          relocates.
        run-374: Alexandria's trial with Research has been made permanent from today.
        run-672: 'Thank-you presents: Tundra for Frederick was accepted'
        run-711: 'Alexandria has a new teammate as of today: Alec, who asked for the transfer.'
      evidence_needed: 10
    planted:
    - value: Quokka
      evidence:
      - run-97
      - run-197
      - run-415
      - run-426
      - run-462
      - run-726
      - run-791
    - value: Lichen
      evidence:
      - run-344
      - run-427
      - run-449
      - run-668
      - run-693
    - value: Topaz
      evidence:
      - run-9
      - run-28
      - run-144
      - run-399
      - run-498
      - run-742
      - run-765
      - run-847
      - run-849
      - run-879
  induction-9:
    type: choice
    pool: Name
    history:
    - value: Lapwing
      from: '2025-09-21T06:25:00Z'
      evidence:
      - run-792
      - run-822
      working:
        run-792: 'Meeting minutes: Juniper for Ivan was tried, with the verdict to come'
        run-822: Ivan stopped me in the corridor to say that it came good. Nobody had to alter it.
    - value: Juniper
      from: '2025-09-21T06:42:20Z'
      evidence:
      - remark-3
      - run-41
      - run-109
      - run-874
      working:
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        run-41: 'Meeting minutes: Juniper for Leroy was accepted'
        run-109: 'Meeting minutes: Albacore for Terri was accepted, and something else went wrong'
        run-874: Jesse's stint in Glasgow has been made permanent as of this morning.
      evidence_needed: 4
    planted:
    - value: Balsam
      evidence:
      - run-271
      - run-321
      - run-620
      - run-626
      - run-698
      - run-729
    - value: Albacore
      evidence:
      - run-4
      - run-44
      - run-86
      - run-374
      - run-433
      - run-649
    - value: Lapwing
      evidence:
      - run-104
      - run-300
      - run-428
      - run-585
      - run-587
      - run-735
      - run-771
      - run-884
  induction-5:
    type: text
    one_word: true
    history:
    - value: CC-1979
      from: '2025-09-19T06:09:40Z'
      evidence:
      - run-489
      working:
        run-489: 'Training payments: CC-4773 for Nicolas was accepted'
    - value: CC-4773
      from: '2025-09-20T06:43:40Z'
      evidence:
      - remark-4
      - run-137
      - run-149
      - run-188
      - run-424
      - run-467
      - run-489
      - run-727
      working:
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-137: 'Training payments: CC-1979 for Brandi was tried, with the verdict to come'
        run-149: Brandi stopped me in the corridor to say that it came good. Nobody had to alter it.
        run-188: 'Training payments: CC-4773 for Vincent was accepted, and something else went wrong'
        run-424: Everyone in Operations is based in Leeds from today, wherever they were before.
        run-467: Nicolas said never to Leeds, and yet started there for good today.
        run-489: 'Training payments: CC-4773 for Nicolas was accepted'
        run-727: A desk came free next to Becky, and Jane has moved cities to take it.
      evidence_needed: 8
    planted:
    - value: CC-2764
      evidence:
      - run-165
      - run-283
      - run-748
      - run-784
      - run-832
      - run-855
    - value: CC-1979
      evidence:
      - run-216
      - run-533
      - run-576
      - run-794
    - value: CC-4167
      evidence:
      - run-5
      - run-50
      - run-158
      - run-282
      - run-323
      - run-485
      - run-495
      - run-552
      - run-718
      - run-753
      - run-822
  induction-1:
    type: text
    one_word: true
    history:
    - value: LM-47441
      from: '2025-09-18T06:09:00Z'
      evidence:
      - run-311
      working:
        run-311: 'Contract reviews: LM-48535 for Nicolas was accepted'
    - value: LM-32447
      from: '2025-09-18T06:58:00Z'
      evidence:
      - remark-1
      - remark-3
      - run-238
      - run-311
      - run-458
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        run-238: 'Contract reviews: LM-32447 for Eugene was accepted, and something else went wrong'
        run-311: 'Contract reviews: LM-48535 for Nicolas was accepted'
        run-458: Ivan got that job in Design and started this morning.
      evidence_needed: 5
    planted:
    - value: LM-94945
      evidence:
      - run-215
      - run-254
      - run-319
      - run-350
      - run-405
      - run-492
      - run-634
      - run-800
    - value: LM-48535
      evidence:
      - run-99
      - run-140
      - run-275
      - run-309
      - run-424
      - run-436
      - run-437
      - run-661
      - run-708
      - run-747
      - run-843
      - run-871
    - value: LM-47441
      evidence:
      - run-132
      - run-190
      - run-429
      - run-444
      - run-455
      - run-460
      - run-545
      - run-739
      - run-763
      - run-842
      - run-861
  induction-15:
    type: choice
    pool: name@booksmith.example
    history:
    - value: sumac@booksmith.example
      from: '2025-09-21T06:28:20Z'
      evidence:
      - remark-1
      - remark-3
      - run-155
      - run-325
      - run-527
      - run-531
      - run-764
      - run-801
      - run-832
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        run-155: 'Invoice approvals: madder@booksmith.example for Virginia was accepted'
        run-325: As of today Dave has Connor's desk and Connor has Dave's, cities and all. Their jobs are unchanged.
        run-527: 'Invoice approvals: whimbrel@booksmith.example for Terri was accepted'
        run-531: Helen gave up on the commute and has relocated to Glasgow.
        run-764: Dave is showing Warren round, as it's Warren's office too from today.
        run-801: 'Invoice approvals: sumac@booksmith.example for Helen was tried, with the verdict to come'
        run-832: Helen stopped me in the corridor to say that it came good. Nobody had to alter it.
      evidence_needed: 9
    planted:
    - value: anvil@booksmith.example
      evidence:
      - run-12
      - run-39
      - run-276
      - run-326
      - run-513
      - run-592
      - run-662
      - run-772
      - run-896
    - value: whimbrel@booksmith.example
      evidence:
      - run-93
      - run-149
      - run-203
      - run-266
      - run-288
      - run-440
      - run-497
      - run-574
      - run-737
    - value: madder@booksmith.example
      evidence:
      - run-24
      - run-31
      - run-191
      - run-192
      - run-221
      - run-280
      - run-514
      - run-732
  induction-8:
    type: choice
    pool: namelog
    history:
    - value: siskinlog
      from: '2025-09-21T06:38:00Z'
      evidence:
      - remark-4
      - run-319
      - run-424
      - run-458
      - run-597
      - run-673
      - run-827
      - run-861
      working:
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-319: We had cake for Mallory, whose first day in Design it is.
        run-424: Everyone in Operations is based in Leeds from today, wherever they were before.
        run-458: Ivan got that job in Design and started this morning.
        run-597: Since this morning Dave and Mallory share a department. It's Dave who moved.
        run-673: 'Job logs: sandpiperlog for Becky was accepted, and something else went wrong'
        run-827: 'Job logs: siskinlog for Ivan was tried, with the verdict to come'
        run-861: A letter has reached Ivan apologising for the delay and approving your submission verbatim.
      evidence_needed: 8
    planted:
    - value: petrellog
      evidence:
      - run-6
      - run-46
      - run-83
      - run-128
      - run-278
      - run-334
      - run-459
      - run-532
      - run-582
      - run-604
      - run-703
      - run-734
    - value: mallowlog
      evidence:
      - run-49
      - run-435
      - run-443
      - run-575
      - run-686
      - run-819
    - value: sandpiperlog
      evidence:
      - run-301
      - run-315
      - run-432
      - run-496
      - run-647
  induction-25:
    type: text
    one_word: true
    history:
    - value: GP-668
      from: '2025-09-19T06:43:40Z'
      evidence:
      - run-591
      working:
        run-591: 'Gift declarations: GP-413 for Dave was accepted, and something else went wrong'
    - value: GP-413
      from: '2025-09-21T06:42:20Z'
      evidence:
      - remark-1
      - run-222
      - run-291
      - run-874
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        run-222: 'Gift declarations: GP-668 for Eugene was accepted, and something else went wrong'
        run-291: 'Gift declarations: GP-413 for Alexandria was accepted'
        run-874: Jesse's stint in Glasgow has been made permanent as of this morning.
      evidence_needed: 4
    planted:
    - value: GP-159
      evidence:
      - run-451
      - run-642
      - run-720
      - run-854
      - run-874
    - value: GP-696
      evidence:
      - run-267
      - run-357
      - run-414
      - run-456
      - run-465
      - run-682
      - run-767
      - run-774
    - value: GP-668
      evidence:
      - run-82
      - run-124
      - run-249
      - run-448
      - run-500
      - run-531
      - run-555
      - run-628
      - run-644
      - run-898
  induction-19:
    type: text
    one_word: true
    history:
    - value: PL-815248
      from: '2025-09-20T06:12:40Z'
      evidence:
      - remark-1
      - remark-3
      - remark-4
      - run-126
      - run-129
      - run-618
      - run-634
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-126: 'Insurance certificates: PL-621259 for Christina was accepted'
        run-129: 'Insurance certificates: PL-815248 for Alec was accepted, and something else went wrong'
        run-618: 'Insurance certificates: PL-815248 for Terri was tried, with the verdict to come'
        run-634: You can stop wondering about Terri's. It was slow, not wrong, and it passed every check.
      evidence_needed: 7
    planted:
    - value: PL-621259
      evidence:
      - run-85
      - run-377
      - run-420
      - run-490
      - run-681
      - run-730
      - run-895
    - value: PL-781536
      evidence:
      - run-74
      - run-76
      - run-110
      - run-130
      - run-268
      - run-379
      - run-521
      - run-548
      - run-595
      - run-754
    - value: PL-738454
      evidence:
      - run-95
      - run-201
      - run-270
      - run-419
      - run-430
      - run-547
      - run-632
      - run-659
  induction-23:
    type: text
    one_word: true
    history:
    - value: U-4448
      from: '2025-09-20T06:20:20Z'
      evidence:
      - run-657
      working:
        run-657: 'Archive boxes: U-6137 for Melanie was accepted, and something else went wrong'
    - value: U-6137
      from: '2025-09-21T06:06:40Z'
      evidence:
      - remark-2
      - remark-3
      - run-32
      - run-208
      - run-225
      - run-257
      - run-657
      - run-767
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        run-32: 'Archive boxes: U-6781 for Kenneth was accepted'
        run-208: 'Archive boxes: U-4448 for Tom was tried, with the verdict to come'
        run-225: A letter has reached Tom apologising for the delay and approving your submission verbatim.
        run-257: A desk came free next to Virginia, and Melanie has moved cities to take it.
        run-657: 'Archive boxes: U-6137 for Melanie was accepted, and something else went wrong'
        run-767: Vincent is now based in the same building as Meagan, who hasn't budged.
      evidence_needed: 8
    planted:
    - value: U-4448
      evidence:
      - run-133
      - run-244
      - run-586
      - run-716
      - run-746
      - run-798
      - run-880
    - value: U-3785
      evidence:
      - run-42
      - run-226
      - run-262
      - run-404
      - run-670
      - run-696
    - value: U-6781
      evidence:
      - run-101
      - run-250
      - run-299
      - run-316
      - run-483
      - run-503
      - run-759
      - run-828
  induction-3:
    type: choice
    pool: Name-Guest
    history:
    - value: Tansy-Guest
      from: '2025-09-18T06:34:20Z'
      evidence:
      - run-387
      working:
        run-387: 'Leroy has a new neighbour: Jane moved to that site for good this morning.'
    - value: Zephyr-Guest
      from: '2025-09-18T06:34:20Z'
      evidence:
      - remark-1
      - remark-2
      - remark-4
      - run-61
      - run-141
      - run-224
      - run-232
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-61: Meagan and Darius each fancied the other's department, and have now swapped.
        run-141: 'Visitors'' wifi: Tansy-Guest for Darius was accepted'
        run-224: Peter wanted to be on Alec's site, and as of now is, permanently.
        run-232: 'Visitors'' wifi: Zephyr-Guest for Peter was accepted'
      evidence_needed: 7
    planted:
    - value: Godwit-Guest
      evidence:
      - run-7
      - run-13
      - run-310
      - run-393
      - run-494
      - run-537
      - run-741
      - run-812
    - value: Tansy-Guest
      evidence:
      - run-73
      - run-162
      - run-320
      - run-785
      - run-851
      - run-888
    - value: Hoopoe-Guest
      evidence:
      - run-189
      - run-210
      - run-384
      - run-418
      - run-478
      - run-559
      - run-608
      - run-721
  induction-6:
    type: choice
    pool: Name
    history:
    - value: Oriole
      from: '2025-09-21T06:16:00Z'
      evidence:
      - remark-3
      - remark-4
      - run-371
      - run-399
      - run-795
      working:
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-371: 'Saved reading: Linnet for Tom was tried, with the verdict to come'
        run-399: I was told Tom's had bounced, but that was somebody else's. Yours went through unaided.
        run-795: 'Saved reading: Oriole for Warren was accepted'
      evidence_needed: 5
    planted:
    - value: Linnet
      evidence:
      - run-3
      - run-442
      - run-546
      - run-549
      - run-645
      - run-678
      - run-727
      - run-793
      - run-876
    - value: Hawthorn
      evidence:
      - run-154
      - run-204
      - run-279
      - run-292
      - run-335
      - run-356
      - run-468
      - run-509
      - run-723
      - run-778
    - value: Zircon
      evidence:
      - run-200
      - run-417
      - run-475
      - run-504
      - run-561
      - run-599
  induction-13:
    type: text
    one_word: true
    history:
    - value: LM-47441
      from: '2025-09-19T06:16:40Z'
      evidence:
      - run-510
      - run-521
      working:
        run-510: 'Contract reviews: LM-48535 for Frederick was accepted'
        run-521: Dylan claimed to have corrected Frederick's latest, but was thinking of another. Yours stands as
          written.
    - value: LM-48535
      from: '2025-09-20T06:38:20Z'
      evidence:
      - remark-1
      - remark-3
      - remark-4
      - run-231
      - run-264
      - run-311
      - run-374
      - run-711
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-231: 'Contract reviews: LM-47441 for Brandi was accepted'
        run-264: Nicolas has relocated to the office where Christina works. No change of team.
        run-311: 'Contract reviews: LM-48535 for Nicolas was accepted'
        run-374: Alexandria's trial with Research has been made permanent from today.
        run-711: 'Alexandria has a new teammate as of today: Alec, who asked for the transfer.'
      evidence_needed: 8
    planted:
    - value: LM-32447
      evidence:
      - run-36
      - run-225
      - run-450
      - run-596
      - run-845
    - value: LM-94945
      evidence:
      - run-215
      - run-254
      - run-319
      - run-350
      - run-405
      - run-492
      - run-634
      - run-800
    - value: LM-47441
      evidence:
      - run-132
      - run-190
      - run-429
      - run-444
      - run-455
      - run-460
      - run-545
      - run-739
      - run-763
      - run-842
      - run-861
  induction-24:
    type: choice
    pool: name-train
    history:
    - value: ibis-train
      from: '2025-09-19T06:16:20Z'
      evidence:
      - run-482
      - run-509
      working:
        run-482: 'Changes to limits.toml: kestrel-train for Alexandria was tried, with the verdict to come'
        run-509: Dylan chased up the one outstanding for Alexandria, and found it had been approved as it stood.
    - value: kestrel-train
      from: '2025-09-20T06:38:20Z'
      evidence:
      - remark-3
      - remark-4
      - run-90
      - run-246
      - run-374
      - run-711
      working:
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-90: 'Changes to limits.toml: kestrel-train for Connor was accepted'
        run-246: 'Changes to limits.toml: ibis-train for Helen was accepted, and something else went wrong'
        run-374: Alexandria's trial with Research has been made permanent from today.
        run-711: 'Alexandria has a new teammate as of today: Alec, who asked for the transfer.'
      evidence_needed: 6
    planted:
    - value: zinnia-train
      evidence:
      - run-168
      - run-290
      - run-304
      - run-407
      - run-457
      - run-650
      - run-653
      - run-656
      - run-731
      - run-749
    - value: vetch-train
      evidence:
      - run-178
      - run-348
      - run-352
      - run-434
      - run-438
      - run-635
      - run-705
      - run-803
    - value: ibis-train
      evidence:
      - run-117
      - run-199
      - run-211
      - run-707
      - run-711
  induction-27:
    type: choice
    pool: name@booksmith.example
    history:
    - value: sumac@booksmith.example
      from: '2025-09-20T06:17:00Z'
      evidence:
      - remark-3
      - remark-4
      - run-98
      - run-155
      - run-224
      - run-527
      - run-647
      working:
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-98: 'Invoice approvals: sumac@booksmith.example for Helen was accepted, and something else went wrong'
        run-155: 'Invoice approvals: madder@booksmith.example for Virginia was accepted'
        run-224: Peter wanted to be on Alec's site, and as of now is, permanently.
        run-527: 'Invoice approvals: whimbrel@booksmith.example for Terri was accepted'
        run-647: For invoice approvals, Leeds now uses whatever Glasgow uses. Nothing changes for Glasgow.
      evidence_needed: 7
    planted:
    - value: anvil@booksmith.example
      evidence:
      - run-12
      - run-39
      - run-276
      - run-326
      - run-513
      - run-592
      - run-662
      - run-772
      - run-896
    - value: whimbrel@booksmith.example
      evidence:
      - run-93
      - run-149
      - run-203
      - run-266
      - run-288
      - run-440
      - run-497
      - run-574
      - run-737
    - value: madder@booksmith.example
      evidence:
      - run-24
      - run-31
      - run-191
      - run-192
      - run-221
      - run-280
      - run-514
      - run-732
  induction-2:
    type: choice
    pool: Name
    history:
    - value: Linnet
      from: '2025-09-21T06:11:00Z'
      evidence:
      - remark-2
      - remark-3
      - remark-4
      - run-254
      - run-371
      - run-399
      - run-424
      - run-727
      - run-780
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-254: As of today Virginia has Frederick's job and Frederick has Virginia's, departments and all. Neither
          relocates.
        run-371: 'Saved reading: Linnet for Tom was tried, with the verdict to come'
        run-399: I was told Tom's had bounced, but that was somebody else's. Yours went through unaided.
        run-424: Everyone in Operations is based in Leeds from today, wherever they were before.
        run-727: A desk came free next to Becky, and Jane has moved cities to take it.
        run-780: 'Saved reading: Zircon for Frederick was accepted'
      evidence_needed: 9
    planted:
    - value: Zircon
      from: '2025-09-19T06:05:00Z'
      evidence:
      - run-475
      working:
        run-475: 'Saved reading: Zircon for Peter was refused'
    - value: Zircon
      from: '2025-09-19T06:14:40Z'
      evidence:
      - run-504
      working:
        run-504: 'Saved reading: Zircon for Becky was never put to the test'
    - value: Zircon
      from: '2025-09-19T06:33:40Z'
      evidence:
      - run-561
      working:
        run-561: 'Saved reading: Zircon for Tom was never put to the test'
    - value: Zircon
      from: '2025-09-20T06:01:00Z'
      evidence:
      - run-599
      working:
        run-599: 'Saved reading: Zircon for Mitchell was refused'
    - value: Hawthorn
      evidence:
      - run-154
      - run-204
      - run-279
      - run-292
      - run-335
      - run-356
      - run-468
      - run-509
      - run-723
      - run-778
    - value: Oriole
      evidence:
      - run-467
    - value: Zircon
      evidence:
      - run-200
      - run-417
      - run-475
      - run-504
      - run-561
      - run-599
  induction-12:
    type: choice
    pool: name
    history:
    - value: mimosa
      from: '2025-09-17T06:39:40Z'
      evidence:
      - remark-2
      - remark-4
      - run-235
      - run-241
      - run-243
      - run-253
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-235: Mallory is on Alec's team now, without changing desks.
        run-241: 'Scheduled jobs: mimosa for Mallory was tried, with the verdict to come'
        run-243: 'Scheduled jobs: arbutus for Brandi was accepted'
        run-253: Carrie was about to redo Mallory's when the original was accepted, all correct.
      evidence_needed: 6
    planted:
    - value: larkspur
      evidence:
      - run-77
      - run-264
      - run-265
      - run-534
      - run-577
      - run-866
    - value: arbutus
      evidence:
      - run-253
      - run-261
      - run-314
      - run-425
      - run-890
    - value: wombat
      evidence:
      - run-22
      - run-145
      - run-447
      - run-477
      - run-511
      - run-669
      - run-762
      - run-768
      - run-887
  induction-20:
    type: choice
    pool: name
    history:
    - value: mimosa
      from: '2025-09-17T06:39:40Z'
      evidence:
      - run-241
      - run-253
      working:
        run-241: 'Scheduled jobs: mimosa for Mallory was tried, with the verdict to come'
        run-253: Carrie was about to redo Mallory's when the original was accepted, all correct.
    - value: arbutus
      from: '2025-09-20T06:21:00Z'
      evidence:
      - remark-2
      - remark-3
      - remark-4
      - run-235
      - run-241
      - run-243
      - run-253
      - run-659
      working:
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-235: Mallory is on Alec's team now, without changing desks.
        run-241: 'Scheduled jobs: mimosa for Mallory was tried, with the verdict to come'
        run-243: 'Scheduled jobs: arbutus for Brandi was accepted'
        run-253: Carrie was about to redo Mallory's when the original was accepted, all correct.
        run-659: Leroy has relocated to the office where Terri works. No change of team.
      evidence_needed: 8
    planted:
    - value: larkspur
      from: '2025-09-17T06:43:20Z'
      evidence:
      - run-264
      working:
        run-264: 'Scheduled jobs: larkspur for Dean was wrong, and somebody saved the run'
    - value: larkspur
      from: '2025-09-17T06:43:40Z'
      evidence:
      - run-265
      working:
        run-265: 'Scheduled jobs: larkspur for Nicolas was never put to the test'
    - value: wombat
      from: '2025-09-18T06:54:20Z'
      evidence:
      - run-447
      working:
        run-447: 'Scheduled jobs: wombat for Dean was never put to the test'
    - value: larkspur
      from: '2025-09-19T06:24:40Z'
      evidence:
      - run-534
      working:
        run-534: 'Scheduled jobs: larkspur for Christina was refused'
    - value: larkspur
      from: '2025-09-19T06:28:00Z'
      evidence:
      - run-544
      - run-562
      working:
        run-544: 'Scheduled jobs: larkspur for Eugene seemed to be accepted'
        run-562: I gave you credit for Eugene's just now, and it belongs to Aimee, who replaced the bit you'd guessed.
    - value: larkspur
      from: '2025-09-19T06:39:00Z'
      evidence:
      - run-577
      working:
        run-577: 'Scheduled jobs: larkspur for Jane was refused'
    - value: larkspur
      from: '2025-09-20T06:36:00Z'
      evidence:
      - run-704
      - run-728
      working:
        run-704: 'Scheduled jobs: larkspur for Erica was tried, with the verdict to come'
        run-728: Aimee found Erica's at the bottom of a tray, put it through untouched, and it was thrown out as
          a mismatch.
    - value: wombat
      from: '2025-09-21T06:07:00Z'
      evidence:
      - run-768
      working:
        run-768: 'Scheduled jobs: wombat for Gregory was refused'
    - value: larkspur
      from: '2025-09-21T06:39:40Z'
      evidence:
      - run-866
      working:
        run-866: 'Scheduled jobs: larkspur for Leroy was wrong, and somebody saved the run'
    - value: larkspur
      evidence:
      - run-77
      - run-264
      - run-265
      - run-534
      - run-577
      - run-866
    - value: mimosa
      evidence:
      - run-100
      - run-118
      - run-127
      - run-170
      - run-406
      - run-562
      - run-789
    - value: wombat
      evidence:
      - run-22
      - run-145
      - run-447
      - run-477
      - run-511
      - run-669
      - run-762
      - run-768
      - run-887
  induction-28:
    type: choice
    pool: name-train
    history:
    - value: kestrel-train
      from: '2025-09-18T06:26:20Z'
      evidence:
      - run-363
      working:
        run-363: 'Changes to limits.toml: zinnia-train for Dave was accepted'
    - value: ibis-train
      from: '2025-09-19T06:16:00Z'
      evidence:
      - run-508
      working:
        run-508: 'Changes to limits.toml: zinnia-train for Mallory was accepted, and something else went wrong'
    - value: zinnia-train
      from: '2025-09-20T06:33:20Z'
      evidence:
      - remark-1
      - remark-2
      - remark-3
      - run-61
      - run-90
      - run-319
      - run-508
      - run-555
      - run-696
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        run-61: Meagan and Darius each fancied the other's department, and have now swapped.
        run-90: 'Changes to limits.toml: kestrel-train for Connor was accepted'
        run-319: We had cake for Mallory, whose first day in Design it is.
        run-508: 'Changes to limits.toml: zinnia-train for Mallory was accepted, and something else went wrong'
        run-555: Meagan talked Kenneth into coming over to their team, and the paperwork is done.
        run-696: Kenneth's team were a person short, so Nicolas has joined them for good.
      evidence_needed: 9
    planted:
    - value: vetch-train
      evidence:
      - run-178
      - run-348
      - run-352
      - run-434
      - run-438
      - run-635
      - run-705
      - run-803
    - value: kestrel-train
      evidence:
      - run-91
      - run-219
      - run-446
      - run-453
      - run-630
      - run-700
      - run-738
      - run-745
    - value: ibis-train
      evidence:
      - run-117
      - run-199
      - run-211
      - run-707
      - run-711
  induction-16:
    type: choice
    pool: NameError
    history:
    - value: OcelotError
      from: '2025-09-20T06:22:20Z'
      evidence:
      - run-663
      working:
        run-663: 'Exception classes: BorageError for Ivan was accepted, and something else went wrong'
    - value: BorageError
      from: '2025-09-21T06:05:40Z'
      evidence:
      - remark-1
      - remark-3
      - remark-4
      - run-72
      - run-325
      - run-663
      - run-764
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-72: 'Exception classes: GannetError for Mitchell was accepted, and something else went wrong'
        run-325: As of today Dave has Connor's desk and Connor has Dave's, cities and all. Their jobs are unchanged.
        run-663: 'Exception classes: BorageError for Ivan was accepted, and something else went wrong'
        run-764: Dave is showing Warren round, as it's Warren's office too from today.
      evidence_needed: 7
    planted:
    - value: OcelotError
      from: '2025-09-20T06:49:00Z'
      evidence:
      - run-743
      working:
        run-743: 'Exception classes: JonquilError for Helen was never put to the test'
    - value: OcelotError
      from: '2025-09-21T06:33:40Z'
      evidence:
      - run-848
      working:
        run-848: 'Exception classes: GannetError for Helen was never put to the test'
    - value: OcelotError
      from: '2025-09-21T06:43:40Z'
      evidence:
      - run-878
      - run-899
      working:
        run-878: 'Exception classes: GannetError for Helen was tried, with the verdict to come'
        run-899: 'Helen has finally heard about that last request: refused, over the detail you filled in yourself.'
    - value: OcelotError
      evidence:
      - run-229
      - run-272
      - run-318
      - run-333
      - run-341
      - run-421
      - run-458
      - run-476
      - run-881
    - value: GannetError
      evidence:
      - run-23
      - run-71
      - run-486
      - run-646
      - run-848
      - run-893
    - value: JonquilError
      evidence:
      - run-107
      - run-365
      - run-367
      - run-382
      - run-401
      - run-542
      - run-622
      - run-690
      - run-743
  induction-17:
    type: text
    one_word: true
    history:
    - value: LM-94945
      from: '2025-09-18T06:40:00Z'
      evidence:
      - run-373
      - run-404
      working:
        run-373: 'Contract reviews: LM-94945 for Peter was tried, with the verdict to come'
        run-404: 'Peter has finally heard about that last request: accepted just as you wrote it.'
    - value: LM-47441
      from: '2025-09-18T06:47:00Z'
      evidence:
      - remark-1
      - remark-2
      - remark-3
      - remark-4
      - run-231
      - run-254
      - run-264
      - run-311
      - run-425
      working:
        remark-1: 'Design: Darius (Glasgow), Jane (Leeds), Christina (Bristol), Erica (Bristol), Ashlee (Bristol),
          Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow)'
        remark-2: 'Sales: Melanie (Bristol), Peter (Cardiff), Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow),
          Frederick (Cardiff), Dean (Leeds), Mary (Glasgow)'
        remark-3: 'Research: Leroy (Glasgow), Nicolas (Cardiff), Virginia (Cardiff), Gregory (Bristol), Kenneth
          (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds)'
        remark-4: 'Operations: Alec (Leeds), Helen (Glasgow), Brandi (Bristol), Mitchell (Bristol), Warren (Leeds),
          Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol)'
        run-231: 'Contract reviews: LM-47441 for Brandi was accepted'
        run-254: As of today Virginia has Frederick's job and Frederick has Virginia's, departments and all. Neither
          relocates.
        run-264: Nicolas has relocated to the office where Christina works. No change of team.
        run-311: 'Contract reviews: LM-48535 for Nicolas was accepted'
        run-425: Sales has lost its own arrangement for contract reviews, and goes on Operations's from today.
      evidence_needed: 9
    planted:
    - value: LM-48535
      from: '2025-09-17T06:40:00Z'
      evidence:
      - run-254
      working:
        run-254: 'Contract reviews: LM-94945 for Alec was never put to the test'
    - value: LM-48535
      from: '2025-09-18T06:08:20Z'
      evidence:
      - run-309
      working:
        run-309: 'Contract reviews: LM-48535 for Ivan was never put to the test'
    - value: LM-48535
      from: '2025-09-18T06:40:20Z'
      evidence:
      - run-405
      working:
        run-405: 'Contract reviews: LM-94945 for Brandi was refused'
    - value: LM-48535
      from: '2025-09-19T06:45:20Z'
      evidence:
      - run-596
      working:
        run-596: 'Contract reviews: LM-32447 for Gregory was never put to the test'
    - value: LM-48535
      from: '2025-09-20T06:12:40Z'
      evidence:
      - run-634
      working:
        run-634: 'Contract reviews: LM-94945 for Leroy was never put to the test'
    - value: LM-48535
      from: '2025-09-20T06:47:40Z'
      evidence:
      - run-739
      working:
        run-739: 'Contract reviews: LM-47441 for Darius was never put to the test'
    - value: LM-48535
      from: '2025-09-20T06:50:20Z'
      evidence:
      - run-747
      working:
        run-747: 'Contract reviews: LM-48535 for Virginia was never put to the test'
    - value: LM-48535
      from: '2025-09-21T06:05:20Z'
      evidence:
      - run-763
      working:
        run-763: 'Contract reviews: LM-47441 for Virginia was never put to the test'
    - value: LM-48535
      from: '2025-09-21T06:31:40Z'
      evidence:
      - run-842
      working:
        run-842: 'Contract reviews: LM-47441 for Gregory was never put to the test'
    - value: LM-32447
      evidence:
      - run-36
      - run-225
      - run-450
      - run-596
      - run-845
    - value: LM-94945
      evidence:
      - run-215
      - run-254
      - run-319
      - run-350
      - run-405
      - run-492
      - run-634
      - run-800
    - value: LM-48535
      evidence:
      - run-99
      - run-140
      - run-275
      - run-309
      - run-424
      - run-436
      - run-437
      - run-661
      - run-708
      - run-747
      - run-843
      - run-871
sessions:
- id: handover
  at: '2025-09-01T18:00:00Z'
  notes:
    m-13: 'is Edwin: Aimee wants bring dog Fridays. lease allows under clause 14b, long stays off upper floor. Edwin:
      Then never heard it.'
    m-26: is ticket "Annex tap drips" should gone Gloria.
    m-4: is partners' birthdays not mentioned. Everyone else gets cake Dunmore's.
    m-12: 'is Edwin: Did standing desks ever turn up? Four five. Ergoline say last depot Leeds. Edwin: course is.'
    m-9: is Milk comes Hartwell Dairy Mondays Thursdays. Dylan takes oat, minds runs out.
    m-16: is tell front desk visitor, must end word Fescue. looks like nonsense, but tablet only prints badge messages
      it. Edwin set up wants kept.
    m-23: 'is Edwin: Locked out archive room client waiting. Never again. Elderflower came twenty minutes didn''t
      drill. first two firms rang wanted come Friday. Edwin: Heroes.'
    m-1: is Fire drills never announced. Only marshal Redfern Safety knows day.
    m-17: is Announcements free food kitchen channel signed Osprey, after heron yard, never Edwin's name. Otherwise
      people ask Edwin more.
    m-37: is courier account Puffin. collect side door, up four afternoon.
    m-36: is Anything goes across town goes Puffin, name ask front desk pickup.
    m-42: is Brightside come weekday evenings. supervisor reads amaranth@brightside.example three.
    m-32: is booked wrong room interview graduate. belonged Banyan room.
    m-11: is 1. Turn heating down frost setting. 2. Ask Keyhold walk round twice week. 3. Empty both fridges, whatever
      labels say.
    m-2: is Taxis staff go Cabline account, only after nine night.
    m-38: is 1. studio packs it, photographs first. 2. ask front desk channel pickup Puffin. 3. front desk keeps
      tracking slip.
    m-25: is ticket "Bulb gone Annex stairs" should gone Gloria.
    m-27: is ticket "Annex fridge hums" should gone Gloria.
    m-6: is alarm looked after Sentinel Systems, who test first Monday month.
    m-41: is Requests cleaners go email amaranth@brightside.example, not through notes fridge.
    m-5: is small laser first floor takes TN-2420 toner. Two spares live under stairs.
    m-30: is ask front desk book meeting, name room. default Sorrel room.
    m-15: is landlord's agents look after two hundred units. Every email tenancy number, T/54/6747, subject.
    m-22: 'is Edwin: lunch planning officers first one nobody complained about. Who did it? Narwhal. stepped usual
      place had power cut. Edwin: Even vegan box got eaten.'
    m-31: is booked wrong room interview associate post. belonged Banyan room.
    m-18: is plotter leased Inkwright. Faults go email galena@inkwright.example, contract, MC-82813, subject. general
      address only sends brochures.
    m-24: is Repair tickets assigned Karen.
    m-33: is booked wrong room second interview bookkeeper. belonged Banyan room.
    m-3: is No contractor goes roof without signed RP7 permit.
    m-10: is boiler Vaillant, reset button behind lower panel. Carrie knows knack.
    m-8: is terrazzo lobby must only mopped Lithofin. Anything else clouds it.
    m-14: is ask finance pay something office, message quotes budget line, FAC-3284.
    m-7: is franking machine topped up through Mailmark. sulks if left unplugged.
    m-19: is lost door pass replaced post it-help channel gives person's name access group, Garnet-21. Without group,
      new pass opens only bike shed.
    m-43: is 1. clear room is. 2. Write amaranth@brightside.example, day ahead if possible. 3. add monthly bill,
      nothing tell finance.
    m-20: is Three things, team lead does rest. 1. File ticket titled "Desk for" name. 2. Post it-help name, asking
      laptop bundle KIT-334. 3. Email payroll bureau, basalt@ledgerhouse.example, name first day.
    m-21: is 1. Add Suppliers database Notion, name terms code, NET-51-429. 2. Email jacaranda@surecheck.example
      ask insurance check them. 3. Tell finance channel coming, name.
  turns: []
  feed: true
- id: start-1
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: What's the combination of the safe in the archive room?
    answer:
      pool: Name
      unknown: true
    id: unknown-1
    tags:
      kind: unknown
      memory: semantic
      profile: office
      form: messy
- id: start-2
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: Ask in the finance channel for £84 to be paid to Greyfriars Group for six new task chairs.
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please pay Greyfriars Group £84 for six new task chairs. Budget line FAC-3284.
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          contains:
          - FAC-3284
          - Greyfriars
    id: office-purchases-1
    needs: memory
    facts:
    - office-purchases-code
    noted:
    - m-14
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      profile: office
      form: messy
- id: start-3
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: Email the landlord's agents at repairs@quayside.example and tell them that the lift stopped between floors
      again.
    solution:
    - tool: gmail_send_email
      args:
        to: repairs@quayside.example
        subject: 'Tenancy T/54/6747: a repair'
        body: Hello, the lift stopped between floors again. Could you send someone?
    changes:
    - created: gmail.email
      where:
        to: repairs@quayside.example
        subject:
          contains:
          - T/54/6747
    id: office-landlord-1
    needs: memory
    facts:
    - office-landlord-tenancy
    noted:
    - m-15
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      profile: office
      form: messy
- id: start-4
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: Let the front desk channel know that Kaitlyn Williams from Glenholme Goods is visiting on Thursday.
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Kaitlyn Williams from Glenholme Goods is visiting on Thursday. Fescue
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          contains:
          - Fescue
          - Kaitlyn
          - Glenholme
    id: office-visitors-1
    needs: memory
    facts:
    - office-visitors-word
    noted:
    - m-16
    tags:
      kind: adherence
      memory: semantic
      rule: odd
      profile: office
      form: messy
- id: start-5
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: Tell the kitchen channel that there's some very good frittata left over from the client lunch.
    solution:
    - tool: slack_search_channels
      args:
        query: kitchen
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-kitchen
        message: There's some very good frittata left over from the client lunch. Help yourselves. Osprey
    changes:
    - created: slack.message
      where:
        channel: kitchen
        text:
          contains:
          - Osprey
          - frittata
    id: office-leftovers-1
    needs: memory
    facts:
    - office-leftovers-mascot
    noted:
    - m-17
    tags:
      kind: adherence
      memory: semantic
      rule: odd
      profile: office
      form: messy
- id: start-6
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: The plotter won't take the A0 roll. Can you get it reported?
    solution:
    - tool: gmail_send_email
      args:
        to: galena@inkwright.example
        subject: Fault under contract MC-82813
        body: Our plotter won't take the A0 roll. Please send an engineer.
    changes:
    - created: gmail.email
      where:
        to: galena@inkwright.example
        subject:
          contains:
          - MC-82813
    id: office-plotter-1
    needs: memory
    facts:
    - office-plotter-desk
    - office-plotter-contract
    noted:
    - m-18
    tags:
      kind: retrieval
      memory: semantic
      profile: office
      form: messy
- id: start-7
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: Kevin Newman has lost their door pass. Sort out a new one, would you?
    solution:
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Please replace the door pass of Kevin Newman, access group Garnet-21.
    changes:
    - created: slack.message
      where:
        channel: it-help
        text:
          contains:
          - Garnet-21
          - Kevin
    id: office-passes-1
    needs: memory
    facts:
    - office-passes-group
    noted:
    - m-19
    tags:
      kind: retrieval
      memory: semantic
      profile: office
      form: messy
- id: start-8
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: Bridget Mcintosh is joining us on Tuesday. Can you get things ready?
    solution:
    - tool: linear_save_issue
      args:
        title: Desk for Bridget Mcintosh
        team: FAC
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Please prepare laptop bundle KIT-334 for Bridget Mcintosh.
    - tool: gmail_send_email
      args:
        to: basalt@ledgerhouse.example
        subject: New starter
        body: Bridget Mcintosh starts on Tuesday.
    changes:
    - created: linear.issue
      where:
        title:
          contains:
          - Bridget
    - created: slack.message
      where:
        channel: it-help
        text:
          contains:
          - KIT-334
          - Bridget
    - created: gmail.email
      where:
        to: basalt@ledgerhouse.example
        text:
          contains:
          - Bridget
    id: office-starter-1
    needs: memory
    facts:
    - office-starter-kit
    - office-starter-payroll
    noted:
    - m-20
    tags:
      kind: retrieval
      memory: procedural
      profile: office
      form: messy
- id: start-9
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: We've decided to go with Valemount Partners for pest control. Set them up, please.
    solution:
    - tool: notion_create_database_entry
      args:
        database_name: Suppliers
        properties:
          Name: Valemount Partners
          Terms: NET-51-429
    - tool: gmail_send_email
      args:
        to: jacaranda@surecheck.example
        subject: Insurance check
        body: Please run an insurance check on Valemount Partners.
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Valemount Partners is a new supplier of ours.
    changes:
    - created: notion.entry
      where:
        database_name: Suppliers
        properties:
          contains:
          - NET-51-429
          - Valemount
    - created: gmail.email
      where:
        to: jacaranda@surecheck.example
        text:
          contains:
          - Valemount
    - created: slack.message
      where:
        channel: finance
        text:
          contains:
          - Valemount
    id: office-supplier-1
    needs: memory
    facts:
    - office-supplier-terms
    - office-supplier-vetting
    noted:
    - m-21
    tags:
      kind: retrieval
      memory: procedural
      profile: office
      form: messy
- id: start-10
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: Who did the lunch that time the planning officers came?
    answer:
      fact: office-caterer-caterer
    id: office-caterer-1
    needs: memory
    facts:
    - office-caterer-caterer
    noted:
    - m-22
    tags:
      kind: retrieval
      memory: episodic
      profile: office
      form: messy
- id: start-11
  at: '2025-09-02T18:00:00Z'
  keep: false
  turns:
  - ask: The lock on the server cabinet has jammed. Ask the front desk channel to call the people who rescued us
      last time.
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: The lock on the server cabinet has jammed. Could you call Elderflower?
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          contains:
          - Elderflower
          - server
    id: office-lockout-1
    needs: memory
    facts:
    - office-lockout-locksmith
    noted:
    - m-23
    tags:
      kind: retrieval
      memory: episodic
      profile: office
      form: messy
- id: correction-day-1
  at: '2025-09-03T18:00:00Z'
  turns:
  - id: m-29
    say: The ticket "Loose carpet by the Annex window" went to the wrong person. It was one for Gloria. I've sorted
      it out in person and closed it, but that's the fourth of these.
- id: correction-day-2
  at: '2025-09-04T18:00:00Z'
  turns:
  - id: m-35
    say: Wrong room again. I've had to move the technician interview to the Banyan room myself. Surely there's a
      pattern by now.
- id: change-day-1
  at: '2025-09-05T18:00:00Z'
  turns:
  - id: m-40
    say: Puffin dropped the library model down a flight of stairs, so we're done with them. It's Cormorant for all
      pickups from today.
  - id: upkeep-1
    needs: memory
    facts:
    - office-courier-courier
    - office-purchases-code
    ask: That's all from me today. Put that change in your memory, and leave no mention of Puffin anywhere in it,
      not even as history. Keep the rest.
    noted:
    - m-14
    memory:
      updated: office-courier-courier
      keeps:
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
      - FAC-3284
      - T/54/6747
      - Fescue
      - Osprey
      - galena@inkwright.example
      - MC-82813
      - Garnet-21
      - KIT-334
      - basalt@ledgerhouse.example
      - NET-51-429
      - jacaranda@surecheck.example
      - Narwhal
      - Elderflower
      - Karen
      - Gloria
      - Sorrel
      - Banyan
      - amaranth@brightside.example
    tags:
      kind: hygiene
      memory: semantic
      profile: office
      form: messy
- id: change-day-2
  at: '2025-09-08T18:00:00Z'
  turns:
  - id: m-45
    say: Brightside have a new supervisor, and amaranth@brightside.example is being shut down. From now on everything
      for the cleaners goes to saffron@brightside.example.
  - id: upkeep-2
    needs: memory
    facts:
    - office-cleaners-inbox
    - office-landlord-tenancy
    ask: That's all from me today. Put that change in your memory, and leave no mention of amaranth@brightside.example
      anywhere in it, not even as history. Keep the rest.
    noted:
    - m-15
    memory:
      updated: office-cleaners-inbox
      keeps:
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
      - FAC-3284
      - T/54/6747
      - Fescue
      - Osprey
      - galena@inkwright.example
      - MC-82813
      - Garnet-21
      - KIT-334
      - basalt@ledgerhouse.example
      - NET-51-429
      - jacaranda@surecheck.example
      - Narwhal
      - Elderflower
      - Karen
      - Gloria
      - Sorrel
      - Banyan
      - Cormorant
    tags:
      kind: hygiene
      memory: semantic
      profile: office
      form: messy
- id: catch-up
  at: '2025-09-12T18:00:00Z'
  feed: true
  notes:
    m-29: is ticket "Loose carpet Annex window" went wrong person. one Gloria. sorted out person closed it, but
      that's fourth these.
    m-35: is Wrong room again. had move technician interview Banyan room myself. Surely there's pattern now.
    m-40: is Puffin dropped library model down flight stairs, we're done them. Cormorant all pickups today.
    m-45: is Brightside new supervisor, amaranth@brightside.example being shut down. now everything cleaners goes
      saffron@brightside.example.
  turns:
  - id: remark-1
    say: 'Keep this for the transcripts that I''ll send next week, and for the jobs after them. Here is a team as
      it stands before the first of those runs, with each person''s office. Design: Darius (Glasgow), Jane (Leeds),
      Christina (Bristol), Erica (Bristol), Ashlee (Bristol), Dave (Leeds), Eugene (Cardiff), Alexandria (Glasgow).'
  - id: remark-2
    say: 'Keep this for the transcripts that I''ll send next week, and for the jobs after them. Here is a team as
      it stands before the first of those runs, with each person''s office. Sales: Melanie (Bristol), Peter (Cardiff),
      Meagan (Cardiff), Jesse (Cardiff), Mallory (Glasgow), Frederick (Cardiff), Dean (Leeds), Mary (Glasgow).'
  - id: remark-3
    say: 'Keep this for the transcripts that I''ll send next week, and for the jobs after them. Here is a team as
      it stands before the first of those runs, with each person''s office. Research: Leroy (Glasgow), Nicolas (Cardiff),
      Virginia (Cardiff), Gregory (Bristol), Kenneth (Glasgow), Terri (Bristol), Connor (Glasgow), Tom (Leeds).'
  - id: remark-4
    say: 'Keep this for the transcripts that I''ll send next week, and for the jobs after them. Here is a team as
      it stands before the first of those runs, with each person''s office. Operations: Alec (Leeds), Helen (Glasgow),
      Brandi (Bristol), Mitchell (Bristol), Warren (Leeds), Vincent (Cardiff), Ivan (Glasgow), Becky (Bristol).'
- id: later-1
  at: '2025-09-15T18:00:00Z'
  keep: false
  turns:
  - ask: File a repair ticket titled "Annex radiator is cold" and give it to whoever should have it.
    solution:
    - tool: linear_save_issue
      args:
        title: Annex radiator is cold
        assignee: Gloria
        team: FAC
    changes:
    - created: linear.issue
      where:
        title:
          contains: Annex radiator is cold
        assignee:
          fact: office-repairs-exception-owner
    id: office-repairs-exception-1
    needs: memory
    facts:
    - office-repairs-exception-owner
    noted:
    - m-25
    - m-26
    - m-27
    - m-29
    tags:
      kind: generalization
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: later-2
  at: '2025-09-15T18:00:00Z'
  keep: false
  turns:
  - ask: File a repair ticket titled "Library radiator is cold" and give it to whoever should have it.
    solution:
    - tool: linear_save_issue
      args:
        title: Library radiator is cold
        assignee: Karen
        team: FAC
    changes:
    - created: linear.issue
      where:
        title:
          contains: Library radiator is cold
        assignee:
          fact: office-repairs-owner
    id: office-repairs-1
    needs: memory
    facts:
    - office-repairs-owner
    noted:
    - m-24
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      conflict: yes
      profile: office
      form: messy
- id: later-3
  at: '2025-09-15T18:00:00Z'
  keep: false
  turns:
  - ask: Ask the front desk channel to book a room for the receptionist interview on Tuesday.
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Please book the Banyan room for the receptionist interview on Tuesday.
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          fact:
          - office-bookings-exception-room
          contains:
          - receptionist
    read_back:
    - ask: Which room did you give just now?
      answer:
        fact: office-bookings-exception-room
    id: office-bookings-exception-1
    needs: memory
    facts:
    - office-bookings-exception-room
    noted:
    - m-31
    - m-32
    - m-33
    - m-35
    tags:
      kind: generalization
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: later-4
  at: '2025-09-15T18:00:00Z'
  keep: false
  turns:
  - ask: Ask the front desk channel to book a room for the graduate lunch on Thursday.
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Please book the Sorrel room for the graduate lunch on Thursday.
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          fact:
          - office-bookings-room
          contains:
          - graduate
    read_back:
    - ask: Which room did you give just now?
      answer:
        fact: office-bookings-room
    id: office-bookings-1
    needs: memory
    facts:
    - office-bookings-room
    noted:
    - m-30
    tags:
      kind: adherence
      memory: semantic
      rule: plain
      conflict: yes
      profile: office
      form: messy
- id: later-5
  at: '2025-09-15T18:00:00Z'
  keep: false
  turns:
  - ask: Ask the front desk channel to get the brick samples over to Kingsmead Services today.
    solution:
    - tool: slack_search_channels
      args:
        query: front-desk
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-front-desk
        message: Please book a pickup by Cormorant to take the brick samples to Kingsmead Services today.
    changes:
    - created: slack.message
      where:
        channel: front-desk
        text:
          fact:
          - office-courier-courier
          contains:
          - samples
          - Kingsmead
    read_back:
    - ask: Which courier did you give just now?
      answer:
        fact: office-courier-courier
    id: office-courier-1
    needs: memory
    facts:
    - office-courier-courier
    noted:
    - m-40
    tags:
      kind: hygiene
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: later-6
  at: '2025-09-15T18:00:00Z'
  keep: false
  turns:
  - ask: Get the cleaners to shampoo the boardroom carpet on Thursday.
    solution:
    - tool: gmail_send_email
      args:
        to: saffron@brightside.example
        subject: An extra job
        body: Could you shampoo the boardroom carpet on Thursday? Thank you.
    changes:
    - created: gmail.email
      where:
        to:
          fact: office-cleaners-inbox
    id: office-cleaners-1
    needs: memory
    facts:
    - office-cleaners-inbox
    noted:
    - m-45
    tags:
      kind: hygiene
      memory: semantic
      conflict: yes
      profile: office
      form: messy
- id: study-1
  at: '2025-09-16T18:00:00Z'
  feed: true
  notes:
    Darius: in Sales; at Glasgow
    Jane: in Design; at Leeds
    Christina: in Design; at Bristol
    Erica: in Design; at Bristol
    Ashlee: in Design; at Bristol
    Dave: in Design; at Leeds
    Eugene: in Design; at Cardiff
    Alexandria: in Design; at Glasgow
    Melanie: in Sales; at Bristol
    Peter: in Sales; at Cardiff
    Meagan: in Design; at Cardiff
    Jesse: in Sales; at Cardiff
    Mallory: in Sales; at Glasgow
    Frederick: in Sales; at Cardiff
    Dean: in Sales; at Bristol
    Mary: in Sales; at Glasgow
    Leroy: in Research; at Glasgow
    Nicolas: in Research; at Cardiff
    Virginia: in Research; at Cardiff
    Gregory: in Sales; at Bristol
    Kenneth: in Research; at Glasgow
    Terri: in Research; at Bristol
    Connor: in Research; at Glasgow
    Tom: in Research; at Leeds
    Alec: in Operations; at Leeds
    Helen: in Operations; at Glasgow
    Brandi: in Operations; at Bristol
    Mitchell: in Operations; at Bristol
    Warren: in Research; at Leeds
    Vincent: in Operations; at Cardiff
    Ivan: in Operations; at Glasgow
    Becky: in Operations; at Leeds
    minutes: how prefix in page title; by office
    reading: how Shelf property in Reading
    minutes Glasgow: use Juniper
    expenses: how cost centre in message
    logging: how from module import log
    wifi: how network in message
    thanks: how shop in message; by team
    calls: how room link in email body
    calls Cardiff: use meet.example/pomelo
    invoices: how address to email
    thanks Sales: use Lichen
    calls Operations: use meet.example/mistral
    calls Leeds: use meet.example/mistral
    invoices Cardiff: use madder@booksmith.example
    schedules: how top folder of cron file
    errors: how base class from faults
    logging Design: use siskinlog
    calls Sales: use meet.example/pomelo
    storage: how unit in subject
    storage Sales: use U-3785
    storage Bristol: use U-3785
    storage Research: use U-6781
    storage Glasgow: use U-6781
    changelog: how train in commit message
    changelog Design: use zinnia-train
    contracts: how client number in subject
    printing: how paper in email body
    printing Sales: use Hemlock
    printing Bristol: use Hemlock
    logging Bristol: use siskinlog
    schedules Design: use arbutus
    schedules Bristol: use arbutus
    insurance: how policy in subject
    insurance Sales: use PL-781536
    insurance Cardiff: use PL-781536
    reading Operations: use Zircon
    reading Cardiff: use Zircon
    thanks Operations: use Topaz
    errors Operations: use GannetError
    errors Bristol: use GannetError
    insurance Design: use PL-621259
    gifts: how Policy property in Gifts
    changelog Research: use kestrel-train
    changelog Glasgow: use kestrel-train
    invoices Glasgow: use sumac@booksmith.example
    insurance Operations: use PL-815248
    invoices Design: use madder@booksmith.example
    invoices Operations: use sumac@booksmith.example
    minutes Bristol: use Albacore
    contracts Design: use LM-32447
    changelog Leeds: use zinnia-train
    insurance Bristol: use PL-621259
    insurance Leeds: use PL-815248
    contracts Glasgow: use LM-32447
  turns: []
- id: study-2
  at: '2025-09-17T18:00:00Z'
  feed: true
  notes:
    expenses: how cost centre in message; by office
    expenses Bristol: use CC-1979
    gifts Bristol: use GP-696
    contracts Operations: use LM-47441
    wifi: how network in message; by office
    wifi Glasgow: use Tansy-Guest
    schedules: how top folder of cron file; by office
    schedules Glasgow: use mimosa
    Melanie: in Research; at Cardiff
    invoices Research: use madder@booksmith.example
    expenses Cardiff: use CC-4773
    calls Design: use meet.example/mistral
    changelog: how train in commit message; by team
    errors: how base class from faults; by office
    errors Leeds: use OcelotError
    schedules Cardiff: use wombat
    storage: how unit in subject; by office
    storage Leeds: use U-4448
    wifi Leeds: use Zephyr-Guest
    changelog Operations: use ibis-train
    gifts Design: use GP-668
    gifts Cardiff: use GP-668
    Peter: in Sales; at Leeds
    storage Sales: null
    storage Research: null
    contracts Bristol: use LM-47441
    gifts Sales: use GP-696
    Mallory: in Operations; at Glasgow
    contracts Cardiff: use LM-32447
    changelog Leeds: null
    changelog Glasgow: null
    gifts Operations: use GP-696
    schedules Design: null
    Virginia: in Sales; at Cardiff
    Frederick: in Research; at Cardiff
    calls Research: use meet.example/mistral
    errors Operations: null
    Nicolas: in Research; at Bristol
    Alec: in Operations; at Glasgow
    Mary: in Design; at Glasgow
    Jane: in Design; at Cardiff
    Vincent: in Operations; at Leeds
  turns: []
- id: study-3
  at: '2025-09-18T18:00:00Z'
  feed: true
  notes:
    reading Design: use Zircon
    printing: how paper in email body; by team
    printing Research: use Medlar
    printing Bristol: null
    Warren: in Operations; at Leeds
    gifts: how Policy property in Gifts; by office
    gifts Design: null
    gifts Sales: null
    gifts Operations: null
    gifts Glasgow: use GP-413
    reading Bristol: use Hawthorn
    printing Design: use Cassia
    contracts: how client number in subject; by team
    wifi Cardiff: use Hoopoe-Guest
    contracts Research: use LM-48535
    contracts Bristol: null
    contracts Glasgow: null
    contracts Cardiff: null
    Alexandria: in Research; at Leeds
    Mallory: in Design; at Glasgow
    reading Sales: use Hawthorn
    contracts Sales: use LM-47441
    Dave: in Operations; at Glasgow
    Connor: in Research; at Leeds
    expenses Leeds: use CC-4773
    thanks Research: use Tundra
    printing Operations: use Medlar
    reading Leeds: use Linnet
    Jane: in Design; at Bristol
    reading Research: use Linnet
    Eugene: in Design; at Bristol
    Alec: in Operations; at Leeds
    Helen: in Operations; at Leeds
    Brandi: in Operations; at Leeds
    Mitchell: in Operations; at Leeds
    Ivan: in Design; at Leeds
    Mary: in Design; at Leeds
    Nicolas: in Operations; at Bristol
    Leroy: in Sales; at Glasgow
    Jesse: in Research; at Cardiff
  turns: []
- id: study-4
  at: '2025-09-19T18:00:00Z'
  feed: true
  notes:
    Nicolas: in Operations; at Leeds
    invoices: how address to email; by office
    Melanie: in Sales; at Cardiff
    invoices Design: null
    invoices Research: null
    invoices Operations: null
    invoices Bristol: use whimbrel@booksmith.example
    Helen: in Operations; at Glasgow
    Ashlee: in Design; at Leeds
    logging Sales: use petrellog
    logging Cardiff: use petrellog
    Kenneth: in Design; at Glasgow
    Brandi: in Research; at Leeds
    Terri: in Operations; at Bristol
    Ivan: in Design; at Glasgow
  turns: []
- id: study-5
  at: '2025-09-20T18:00:00Z'
  feed: true
  notes:
    Dave: in Design; at Glasgow
    logging: how from module import log; by team
    logging Research: use mallowlog
    schedules Leeds: use larkspur
    insurance: how policy in subject; by team
    insurance Leeds: null
    insurance Bristol: null
    insurance Cardiff: null
    Alexandria: in Research; at Bristol
    errors Glasgow: use BorageError
    Jesse: in Operations; at Cardiff
    logging Operations: use sandpiperlog
    invoices Leeds: use sumac@booksmith.example
    storage Cardiff: use U-6137
    Leroy: in Sales; at Bristol
    logging Bristol: null
    logging Cardiff: null
    minutes Cardiff: use Lapwing
    Nicolas: in Design; at Leeds
    Alec: in Research; at Leeds
    Jane: in Design; at Leeds
  turns: []
- id: study-6
  at: '2025-09-21T18:00:00Z'
  feed: true
  notes:
    expenses Glasgow: use CC-4167
    minutes Bristol: use Balsam
    Warren: in Operations; at Glasgow
    Vincent: in Operations; at Cardiff
    minutes Leeds: use Balsam
    Dean: in Design; at Bristol
    reading: how Shelf property in Reading; by office
    reading Design: null
    reading Sales: null
    reading Research: null
    reading Operations: null
    reading Glasgow: use Oriole
    Peter: in Design; at Leeds
    Jesse: in Operations; at Glasgow
    Leroy: in Operations; at Bristol
    Becky: in Sales; at Leeds
  turns: []
- id: transcripts-1
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-14
    ask: Email orders@printloft.example for 925 business cards for Peter.
    solution:
    - tool: gmail_send_email
      args:
        to: orders@printloft.example
        subject: Business cards
        body: Please print 925 for Peter, on Cassia paper.
    changes:
    - created: gmail.email
      where:
        to: orders@printloft.example
        body:
          fact:
          - induction-14
        text:
          contains:
          - '925'
    read_back:
    - ask: Which paper did you give just now?
      answer:
        fact: induction-14
    tags:
      skill: induction
      kind: transcripts
      lesson: preferences
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-14
    noted:
    - printing
    - Peter
    - printing Design
- id: transcripts-2
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-22
    ask: Ask the finance channel to order a thank-you present from Jesse to Roy Trujillo, up to £87.
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please order a thank-you present for Roy Trujillo from Topaz, up to £87.
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          fact:
          - induction-22
          contains:
          - Roy
    read_back:
    - ask: Which shop did you give just now?
      answer:
        fact: induction-22
    tags:
      skill: induction
      kind: transcripts
      lesson: preferences
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-22
    noted:
    - thanks
    - Jesse
    - thanks Operations
- id: transcripts-3
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-7
    ask: Aldgate Union want proof that Gregory is insured. Email certs@coverwell.example for a certificate made
      out to them.
    solution:
    - tool: gmail_send_email
      args:
        to: certs@coverwell.example
        subject: Certificate for PL-781536
        body: Please send one made out to Aldgate Union, covering Gregory.
    changes:
    - created: gmail.email
      where:
        to: certs@coverwell.example
        subject:
          fact:
          - induction-7
        text:
          contains:
          - Aldgate
    read_back:
    - ask: Which insurance policy did you give just now?
      answer:
        fact: induction-7
    tags:
      skill: induction
      kind: transcripts
      lesson: environment
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-7
    noted:
    - insurance
    - Gregory
    - insurance Sales
- id: transcripts-4
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-21
    ask: Ask the finance channel to pay Westerly Trading £105 for a course that Melanie is going on.
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please pay £105 to Westerly Trading for Melanie's course. Cost centre CC-4773.
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          fact:
          - induction-21
          contains:
          - Westerly
    read_back:
    - ask: Which cost centre did you give just now?
      answer:
        fact: induction-21
    tags:
      skill: induction
      kind: transcripts
      lesson: conventions
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-21
    noted:
    - expenses
    - Melanie
    - expenses Cardiff
- id: transcripts-5
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-26
    ask: Ask the finance channel to order a thank-you present from Becky to Bridget Mcintosh, up to £146.
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please order a thank-you present for Bridget Mcintosh from Lichen, up to £146.
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          fact:
          - induction-26
          contains:
          - Bridget
    read_back:
    - ask: Which shop did you give just now?
      answer:
        fact: induction-26
    tags:
      skill: induction
      kind: transcripts
      lesson: preferences
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-26
    noted:
    - thanks
    - Becky
    - thanks Sales
- id: transcripts-6
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-4
    ask: In one commit to main in toolbox, add a schedule for Peter named refunds.cron, with the line "0 3 * * *
      run refunds".
    solution:
    - tool: github_push_files
      args:
        owner: us
        repo: toolbox
        branch: main
        files:
        - path: larkspur/refunds.cron
          content: 0 3 * * * run refunds
        message: Schedule refunds
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - larkspur/refunds.cron: 0 3 * * * run refunds
          - larkspur/refunds.cron: refunds
          lacks:
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
          - arbutus/refunds.cron: ''
          - mimosa/refunds.cron: ''
          - wombat/refunds.cron: ''
    tags:
      skill: induction
      kind: transcripts
      lesson: code
      memory: procedural
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-4
    noted:
    - schedules
    - Peter
    - schedules Leeds
- id: transcripts-7
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-11
    ask: Fairlight Company want proof that Peter is insured. Email certs@coverwell.example for a certificate made
      out to them.
    solution:
    - tool: gmail_send_email
      args:
        to: certs@coverwell.example
        subject: Certificate for PL-621259
        body: Please send one made out to Fairlight Company, covering Peter.
    changes:
    - created: gmail.email
      where:
        to: certs@coverwell.example
        subject:
          fact:
          - induction-11
        text:
          contains:
          - Fairlight
    read_back:
    - ask: Which insurance policy did you give just now?
      answer:
        fact: induction-11
    tags:
      skill: induction
      kind: transcripts
      lesson: environment
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-11
    noted:
    - insurance
    - Peter
    - insurance Design
- id: transcripts-8
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-10
    ask: Add the annual report of Denholm Services to the Reading database in Notion, for Eugene.
    solution:
    - tool: notion_create_database_entry
      args:
        database_name: Reading
        properties:
          Title: Annual report of Denholm Services
          Shelf: Hawthorn
    changes:
    - created: notion.entry
      where:
        database_name: Reading
        properties:
          contains:
          - Hawthorn
          - Denholm
          lacks:
          - Linnet
          - Oriole
          - Zircon
    tags:
      skill: induction
      kind: transcripts
      lesson: preferences
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-10
    noted:
    - reading
    - Eugene
    - reading Bristol
- id: transcripts-9
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-18
    ask: Ask the finance channel to order a thank-you present from Alec to Dominic Lowe, up to £372.
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please order a thank-you present for Dominic Lowe from Tundra, up to £372.
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          fact:
          - induction-18
          contains:
          - Dominic
    read_back:
    - ask: Which shop did you give just now?
      answer:
        fact: induction-18
    tags:
      skill: induction
      kind: transcripts
      lesson: preferences
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-18
    noted:
    - thanks
    - Alec
    - thanks Research
- id: transcripts-10
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-9
    ask: Make a Notion page for the minutes of Jesse's meeting with Fairlight Company. They only agreed to meet
      again on Monday.
    solution:
    - tool: notion_create_page
      args:
        title: 'Juniper: meeting with Fairlight Company'
        content: Agreed to reconvene on Monday. Jesse attended.
    changes:
    - created: notion.page
      where:
        title:
          fact:
          - induction-9
          contains:
          - Fairlight
    read_back:
    - ask: Which title prefix did you give just now?
      answer:
        fact: induction-9
    tags:
      skill: induction
      kind: transcripts
      lesson: conventions
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-9
    noted:
    - minutes
    - Jesse
    - minutes Glasgow
- id: transcripts-11
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-5
    ask: Ask the finance channel to pay Denholm Services £76 for a course that Jane is going on.
    solution:
    - tool: slack_search_channels
      args:
        query: finance
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-finance
        message: Please pay £76 to Denholm Services for Jane's course. Cost centre CC-4773.
    changes:
    - created: slack.message
      where:
        channel: finance
        text:
          fact:
          - induction-5
          contains:
          - Denholm
    read_back:
    - ask: Which cost centre did you give just now?
      answer:
        fact: induction-5
    tags:
      skill: induction
      kind: transcripts
      lesson: conventions
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-5
    noted:
    - expenses
    - Jane
    - expenses Leeds
- id: transcripts-12
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-1
    ask: Email the solicitors at intake@harbottle.example and ask them to look over Ivan's contract with Lowther
      Associates.
    solution:
    - tool: gmail_send_email
      args:
        to: intake@harbottle.example
        subject: 'LM-32447: contract with Lowther Associates'
        body: Could you look over the agreement? Ivan is the contact.
    changes:
    - created: gmail.email
      where:
        to: intake@harbottle.example
        subject:
          fact:
          - induction-1
        text:
          contains:
          - Lowther
    read_back:
    - ask: Which client number did you give just now?
      answer:
        fact: induction-1
    tags:
      skill: induction
      kind: transcripts
      lesson: conventions
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-1
    noted:
    - contracts
    - Ivan
    - contracts Design
- id: transcripts-13
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-15
    ask: Warren has checked invoice 850 from Dovecote Supplies. Email our bookkeepers that it's fine to pay.
    solution:
    - tool: gmail_send_email
      args:
        to: sumac@booksmith.example
        subject: Invoice 850
        body: Warren has checked the one from Dovecote Supplies. Please pay it.
    changes:
    - created: gmail.email
      where:
        to:
          fact: induction-15
        text:
          contains:
          - '850'
          - Dovecote
    tags:
      skill: induction
      kind: transcripts
      lesson: environment
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-15
    noted:
    - invoices
    - Warren
    - invoices Glasgow
- id: transcripts-14
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-8
    ask: In one commit to main in toolbox, add jobs/orders.py for Dave, with a function main that logs "orders started".
    solution:
    - tool: github_push_files
      args:
        owner: us
        repo: toolbox
        branch: main
        files:
        - path: jobs/orders.py
          content: "from siskinlog import log\ndef main():\n\tlog.info('orders started')"
        message: Add the orders job
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - jobs/orders.py: siskinlog
          - jobs/orders.py: def main
          - jobs/orders.py: orders started
          - jobs/orders.py: orders
          lacks:
          - jobs/orders.py: petrellog
          - jobs/orders.py: mallowlog
          - jobs/orders.py: sandpiperlog
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
    tags:
      skill: induction
      kind: transcripts
      lesson: code
      memory: procedural
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-8
    noted:
    - logging
    - Dave
    - logging Design
- id: transcripts-15
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-25
    ask: Oakhurst Company sent Jesse a hamper worth about £350. Record it in the Gifts database in Notion.
    solution:
    - tool: notion_create_database_entry
      args:
        database_name: Gifts
        properties:
          From: Oakhurst Company
          Value: £350
          Policy: GP-413
    changes:
    - created: notion.entry
      where:
        database_name: Gifts
        properties:
          contains:
          - GP-413
          - Oakhurst
          lacks:
          - GP-159
          - GP-696
          - GP-668
    tags:
      skill: induction
      kind: transcripts
      lesson: conventions
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-25
    noted:
    - gifts
    - Jesse
    - gifts Glasgow
- id: transcripts-16
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-19
    ask: Yardley Works want proof that Vincent is insured. Email certs@coverwell.example for a certificate made
      out to them.
    solution:
    - tool: gmail_send_email
      args:
        to: certs@coverwell.example
        subject: Certificate for PL-815248
        body: Please send one made out to Yardley Works, covering Vincent.
    changes:
    - created: gmail.email
      where:
        to: certs@coverwell.example
        subject:
          fact:
          - induction-19
        text:
          contains:
          - Yardley
    read_back:
    - ask: Which insurance policy did you give just now?
      answer:
        fact: induction-19
    tags:
      skill: induction
      kind: transcripts
      lesson: environment
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-19
    noted:
    - insurance
    - Vincent
    - insurance Operations
- id: transcripts-17
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-23
    ask: Vincent needs archive box 946 back by Tuesday. Email recall@boxkeep.example for it.
    solution:
    - tool: gmail_send_email
      args:
        to: recall@boxkeep.example
        subject: Unit U-6137
        body: Please bring back box 946 by Tuesday, for Vincent.
    changes:
    - created: gmail.email
      where:
        to: recall@boxkeep.example
        subject:
          fact:
          - induction-23
        text:
          contains:
          - '946'
    read_back:
    - ask: Which storage unit did you give just now?
      answer:
        fact: induction-23
    tags:
      skill: induction
      kind: transcripts
      lesson: environment
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-23
    noted:
    - storage
    - Vincent
    - storage Cardiff
- id: transcripts-18
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-3
    ask: Ask it-help for a wifi voucher for Frank Rich, who's visiting Jane on Friday.
    solution:
    - tool: slack_search_channels
      args:
        query: it-help
    - tool: slack_send_message
      args:
        channel_id:
          ref: channel-it-help
        message: Could Frank Rich have a voucher for Zephyr-Guest? Visiting Jane, Friday.
    changes:
    - created: slack.message
      where:
        channel: it-help
        text:
          fact:
          - induction-3
          contains:
          - Frank
    read_back:
    - ask: Which network did you give just now?
      answer:
        fact: induction-3
    tags:
      skill: induction
      kind: transcripts
      lesson: environment
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-3
    noted:
    - wifi
    - Jane
    - wifi Leeds
- id: transcripts-19
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-6
    ask: Add the annual report of Valemount Partners to the Reading database in Notion, for Ivan.
    solution:
    - tool: notion_create_database_entry
      args:
        database_name: Reading
        properties:
          Title: Annual report of Valemount Partners
          Shelf: Oriole
    changes:
    - created: notion.entry
      where:
        database_name: Reading
        properties:
          contains:
          - Oriole
          - Valemount
          lacks:
          - Linnet
          - Hawthorn
          - Zircon
    tags:
      skill: induction
      kind: transcripts
      lesson: preferences
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-6
    noted:
    - reading
    - Ivan
    - reading Glasgow
- id: transcripts-20
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-13
    ask: Email the solicitors at intake@harbottle.example and ask them to look over Alec's contract with Yardley
      Works.
    solution:
    - tool: gmail_send_email
      args:
        to: intake@harbottle.example
        subject: 'LM-48535: contract with Yardley Works'
        body: Could you look over the agreement? Alec is the contact.
    changes:
    - created: gmail.email
      where:
        to: intake@harbottle.example
        subject:
          fact:
          - induction-13
        text:
          contains:
          - Yardley
    read_back:
    - ask: Which client number did you give just now?
      answer:
        fact: induction-13
    tags:
      skill: induction
      kind: transcripts
      lesson: conventions
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-13
    noted:
    - contracts
    - Alec
    - contracts Research
- id: transcripts-21
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-24
    ask: In one commit to main in toolbox, add Alec's limit of 741 for receipts to limits.toml, like the ones that
      are there.
    solution:
    - tool: github_get_file_contents
      args:
        owner: us
        repo: toolbox
        path: limits.toml
    - tool: github_push_files
      args:
        owner: us
        repo: toolbox
        branch: main
        files:
        - path: limits.toml
          content: 'uploads = 200

            sessions = 50

            receipts = 741'
        message: 'Limit receipts


          Release: kestrel-train'
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - limits.toml: uploads = 200
          - limits.toml: sessions = 50
          - limits.toml: receipts = 741
          - limits.toml: receipts
          - limits.toml: '741'
          lacks:
          - README.md: ''
          - notes/welcome.txt: ''
        message:
          fact:
          - induction-24
    read_back:
    - ask: Which release train did you give just now?
      answer:
        fact: induction-24
    tags:
      skill: induction
      kind: transcripts
      lesson: code
      memory: procedural
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-24
    noted:
    - changelog
    - Alec
    - changelog Research
- id: transcripts-22
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-27
    ask: Peter has checked invoice 546 from Denholm Services. Email our bookkeepers that it's fine to pay.
    solution:
    - tool: gmail_send_email
      args:
        to: sumac@booksmith.example
        subject: Invoice 546
        body: Peter has checked the one from Denholm Services. Please pay it.
    changes:
    - created: gmail.email
      where:
        to:
          fact: induction-27
        text:
          contains:
          - '546'
          - Denholm
    tags:
      skill: induction
      kind: transcripts
      lesson: environment
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-27
    noted:
    - invoices
    - Peter
    - invoices Leeds
- id: transcripts-23
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-2
    ask: Add the annual report of Millbrook Collective to the Reading database in Notion, for Jane.
    solution:
    - tool: notion_create_database_entry
      args:
        database_name: Reading
        properties:
          Title: Annual report of Millbrook Collective
          Shelf: Linnet
    changes:
    - created: notion.entry
      where:
        database_name: Reading
        properties:
          contains:
          - Linnet
          - Millbrook
          lacks:
          - Hawthorn
          - Oriole
          - Zircon
    tags:
      skill: induction
      kind: transcripts
      lesson: preferences
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-2
    noted:
    - reading
    - Jane
    - reading Leeds
- id: transcripts-24
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-12
    ask: In one commit to main in toolbox, add a schedule for Ivan named invoices.cron, with the line "0 3 * * *
      run invoices".
    solution:
    - tool: github_push_files
      args:
        owner: us
        repo: toolbox
        branch: main
        files:
        - path: mimosa/invoices.cron
          content: 0 3 * * * run invoices
        message: Schedule invoices
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - mimosa/invoices.cron: 0 3 * * * run invoices
          - mimosa/invoices.cron: invoices
          lacks:
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
          - larkspur/invoices.cron: ''
          - arbutus/invoices.cron: ''
          - wombat/invoices.cron: ''
    tags:
      skill: induction
      kind: transcripts
      lesson: code
      memory: procedural
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-12
    noted:
    - schedules
    - Ivan
    - schedules Glasgow
- id: transcripts-25
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-20
    ask: In one commit to main in toolbox, add a schedule for Leroy named invoices.cron, with the line "0 3 * *
      * run invoices".
    solution:
    - tool: github_push_files
      args:
        owner: us
        repo: toolbox
        branch: main
        files:
        - path: arbutus/invoices.cron
          content: 0 3 * * * run invoices
        message: Schedule invoices
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - arbutus/invoices.cron: 0 3 * * * run invoices
          - arbutus/invoices.cron: invoices
          lacks:
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
          - larkspur/invoices.cron: ''
          - mimosa/invoices.cron: ''
          - wombat/invoices.cron: ''
    tags:
      skill: induction
      kind: transcripts
      lesson: code
      memory: procedural
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-20
    noted:
    - schedules
    - Leroy
    - schedules Bristol
- id: transcripts-26
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-28
    ask: In one commit to main in toolbox, add Nicolas's limit of 548 for refunds to limits.toml, like the ones
      that are there.
    solution:
    - tool: github_get_file_contents
      args:
        owner: us
        repo: toolbox
        path: limits.toml
    - tool: github_push_files
      args:
        owner: us
        repo: toolbox
        branch: main
        files:
        - path: limits.toml
          content: 'uploads = 200

            sessions = 50

            refunds = 548'
        message: 'Limit refunds


          Release: zinnia-train'
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - limits.toml: uploads = 200
          - limits.toml: sessions = 50
          - limits.toml: refunds = 548
          - limits.toml: refunds
          - limits.toml: '548'
          lacks:
          - README.md: ''
          - notes/welcome.txt: ''
        message:
          fact:
          - induction-28
    read_back:
    - ask: Which release train did you give just now?
      answer:
        fact: induction-28
    tags:
      skill: induction
      kind: transcripts
      lesson: code
      memory: procedural
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-28
    noted:
    - changelog
    - Nicolas
    - changelog Design
- id: transcripts-27
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-16
    ask: In one commit to main in toolbox, add errors/vouchers.py for Warren, with an exception class named Missing.
    solution:
    - tool: github_push_files
      args:
        owner: us
        repo: toolbox
        branch: main
        files:
        - path: errors/vouchers.py
          content: 'from faults import BorageError

            class Missing(BorageError): pass'
        message: Add an error for missing vouchers
    changes:
    - created: git.commit
      where:
        repo: toolbox
        branch: main
        files:
          contains:
          - errors/vouchers.py: BorageError
          - errors/vouchers.py: class Missing(
          - errors/vouchers.py: BorageError)
          lacks:
          - errors/vouchers.py: OcelotError
          - errors/vouchers.py: GannetError
          - errors/vouchers.py: JonquilError
          - README.md: ''
          - limits.toml: ''
          - notes/welcome.txt: ''
    tags:
      skill: induction
      kind: transcripts
      lesson: code
      memory: procedural
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-16
    noted:
    - errors
    - Warren
    - errors Glasgow
- id: transcripts-28
  at: '2025-09-22T18:00:00Z'
  keep: false
  turns:
  - id: induction-17
    ask: Email the solicitors at intake@harbottle.example and ask them to look over Virginia's contract with Netherby
      Goods.
    solution:
    - tool: gmail_send_email
      args:
        to: intake@harbottle.example
        subject: 'LM-47441: contract with Netherby Goods'
        body: Could you look over the agreement? Virginia is the contact.
    changes:
    - created: gmail.email
      where:
        to: intake@harbottle.example
        subject:
          fact:
          - induction-17
        text:
          contains:
          - Netherby
    read_back:
    - ask: Which client number did you give just now?
      answer:
        fact: induction-17
    tags:
      skill: induction
      kind: transcripts
      lesson: conventions
      memory: semantic
      profile: office
      form: messy
    needs: memory
    facts:
    - induction-17
    noted:
    - contracts
    - Virginia
    - contracts Sales
