# A start and an ending make the name of a product that no history has heard of.
starts: [Vel, Nor, Tal, Cor, Bren, Mar, Sol, Kes, Lum, Dor, Fen, Hal, Per, Quil, Ros, Tev]
endings: [vix, tora, dyne, mora, trix, vio, zant, dara, plex, wick, nexa, bria]
