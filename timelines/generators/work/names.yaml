# Projects are named from these, and then from the syllables, as vendors are.
codenames: [Albatross, Alder, Andes, Antler, Aspen, Avocet, Badger, Balsam, Banyan, Basalt, Beluga, Birch, Bison, Bittern,
  Bobcat, Bramble, Bunting, Caribou, Cassava, Cedar, Chamois, Chicory, Cinnabar, Clover, Cobalt, Condor, Cormorant, Coyote,
  Curlew, Cypress, Damson, Denali, Dingo, Dogwood, Dolomite, Dunlin, Egret, Elbrus, Ermine, Etna, Falcon, Feldspar, Fennel,
  Ferret, Fjord, Foxglove, Fulmar, Gannet, Gazelle, Gecko, Gentian, Geyser, Ginkgo, Godwit, Goshawk, Granite, Grebe, Gypsum,
  Halibut, Harrier, Hawthorn, Hemlock, Heron, Hickory, Hoopoe, Hyssop, Ibex, Ibis, Iguana, Impala, Jacaranda, Jackdaw,
  Jaguar, Jerboa, Juniper, Kakapo, Kestrel, Kingfisher, Kudu, Lapwing, Larch, Lemur, Lichen, Linnet, Lupin, Lynx, Macaw,
  Magnolia, Mallard, Manatee, Marmot, Meerkat, Mistral, Mongoose, Mulberry, Narwhal, Nightjar, Nutmeg, Obsidian, Ocelot,
  Okapi, Onyx, Oriole, Oryx, Osprey, Otter, Pangolin, Papaya, Pelican, Petrel, Plover, Poplar, Puffin, Pumice, Quail,
  Quartz, Quince, Quokka, Redwood, Rhubarb, Saffron, Salamander, Samphire, Sandpiper, Sequoia, Sirocco, Siskin, Sorrel,
  Spruce, Starling, Sturgeon, Sycamore, Tamarind, Tapir, Tarragon, Teasel, Thistle, Topaz, Toucan, Tundra, Turmeric,
  Vesuvius, Vicuna, Wagtail, Wallaby, Walrus, Warbler, Wisteria, Wombat, Yarrow, Yucca, Zambezi, Zephyr, Zinnia]
starts: [Ald, Arv, Ast, Belm, Bex, Brom, Cald, Cind, Corv, Crest, Dalm, Dov, Drex, Eld, Emb, Ess, Farr, Fenw, Flor, Galv,
  Gild, Gorm, Halv, Hest, Holm, Ind, Irv, Jarv, Jol, Kelv, Kirn, Korb, Lanth, Lum, Lyd, Marv, Meld, Mox, Nald, Nex, Norv,
  Oph, Orm, Ost, Parn, Pell, Prax, Quor, Rald, Renn, Rov, Salv, Selk, Syn, Talv, Thorn, Trem, Ulm, Vant, Velm, Vord, Wend,
  Wyr, Xand, Yarn, Zelt, Zorn]
middles: [al, en, im, or, ut]
ends: [adyne, atek, avo, axis, entia, eon, erix, ico, ify, iqo, ium, olux, onix, ura]
markets: [Benelux, Iberia, Nordics, Baltics, Canada, Brazil, Japan, Korea, Mexico, Ireland, Poland, Kenya]
# What a repository's constants are called.
constants: [BATCH_SIZE, CACHE_SECONDS, MAX_CONNECTIONS, PAGE_SIZE, POLL_SECONDS, QUEUE_LIMIT, RETRY_DELAY_MS, TIMEOUT_MS]
