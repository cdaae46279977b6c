# A start and an ending make the name of a product that no history has heard of.
starts: [Vel, Nor, Tal, Cor, Bren, Mar, Sol, Kes, Lum, Dor, Fen, Hal, Per, Quil, Ros, Tev]
endings: [vix, tora, dyne, mora, trix, vio, zant, dara, plex, wick, nexa, bria]
# What a real channel for each purpose may be called.
channels:
  general: general|announcements?|all|everyone
  office: office|general|announcements?|all|everyone
  product: product|eng|engineering|dev
  random: random|social|watercooler|off-?topic|fun
  incidents: incidents?|outages?|on-?call
  releases: releases?|deploys?|deployments?
