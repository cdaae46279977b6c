what: a games studio
domain: emberfox.example
teams:
  - name: Engine
    key: ENG
    areas: [shader compilation, texture streaming, collision detection, cloth simulation, dynamic lighting,
      memory allocation, terrain rendering, audio mixing, frame pacing, water simulation]
  - name: Gameplay
    key: PLAY
    areas: [melee combat, pathfinding, crafting, quest tracking, loot generation, enemy spawning,
      camera control, vehicle handling, dialogue branching, stealth detection]
  - name: Online
    key: NET
    areas: [matchmaking, voice chat, lobby hosting, cloud save, cheat detection, lag compensation,
      leaderboard ranking, guild management, account linking, replay storage]
  - name: Tools
    key: TOOL
    areas: [asset import, level editing, build packaging, crash reporting, hot reload, navmesh baking,
      animation retargeting, string extraction, patch delivery, script debugging]
  - name: Economy
    key: SHOP
    areas: [store checkout, item trading, season progression, wallet balance, gift redemption,
      entitlement sync, regional pricing, refund processing, auction search, reward granting]
  - name: Interface
    key: FACE
    areas: [menu navigation, character creation, photo mode, subtitle display, controller remapping,
      inventory sorting, minimap drawing, tutorial flow, haptic feedback, font rendering]
purposes: [a handheld console port, a winter festival event, split-screen co-op, a desert expansion,
  a modding kit, a ranked duel ladder, colour-blind palettes, a Japanese voice cast, a companion phone app,
  a fishing minigame, player housing, a free weekend demo, a virtual reality spin-off,
  an orchestral soundtrack album, a permadeath difficulty, spectator tools for tournaments,
  a remaster of the first game, tameable mounts, an underwater dungeon, a creator partner scheme,
  cross-platform parties, a boxed collector edition, daily puzzle challenges, a new playable faction,
  parental controls, a speedrun timer, a prequel story chapter, seasonal weather, a public test realm,
  a card game tie-in, one-handed play, a twelve-player raid, a wardrobe of dyeable outfits,
  streamer audience voting, a Linux version, a lore encyclopedia, naval battles,
  a mentor system for newcomers, an anniversary celebration, a survival arena, pet companions,
  a Brazilian server region, a boss rush gauntlet, community map contests, an offline campaign,
  a digital art book, a farming side activity, facial motion capture, an arcade cabinet edition,
  a haunted autumn event, a smaller install size, a classroom edition, a new game plus option,
  playable musical instruments, a bounty board, a convention show floor demo, destructible buildings,
  an endless tower, a comic book crossover, narrated screens for blind players, a tavern social hub,
  glider races, a charity costume pack, a castle siege mode, a comeback campaign for lapsed players,
  an animated trailer series, a touchscreen edition, a jungle biome, asynchronous ghost races,
  a roguelike prototype]
purchases: [console dev kits, graphics cards, drawing tablets, gamepads, motion capture suits,
  studio microphones, reference monitors, test phones, VR headsets, acoustic panels, build servers,
  solid-state drives, capture cards, mechanical keyboards, sound libraries, booth banners, enamel pins,
  art prints, foley props, colour calibrators, network switches, plush toys, studio headphones,
  render credits]
customers: [Pixelmoor Publishing, Nightjar Esports, Tinderbox Arcade, Glasswing Media, Hexhaven Cafe,
  Moonrake Distribution, Bitterroot Games, Lanternfish Streaming, Copperkey Store, Starling Cloud Play,
  Foxglove Merch, Ninefold League, Driftwood Bundles, Redcap Collectibles, Vantablue Hardware,
  Owlbridge Academy, Kitsune Gate Publishing, Thornlight Records, Questmere Expo, Paper Golem Press]
