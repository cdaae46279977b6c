# Talk that belongs to one team's line of work, under the team's key.
PAY:
  - |
    a: The bank's settlement file arrived with a new column in the middle and no warning.
    b: Did we choke?
    a: No, we read by header. Whoever did that, thank you.
  - |
    c: Reconciliation is out by one cent and I will not be going home until I know why.
    c: Rounding on {product}, sold by weight. Going home.
  - |
    b: Card declines are up {percent} since this morning, all from one issuer.
    a: Their status page says "some customers may be experiencing". So it's them.
  - |
    lead: Month end is coming, so finance will be twitchy. If you're touching anything that adds up, tell them first.
  - |
    a: A customer has disputed a charge on the grounds that the avocados weren't ripe.
    c: Were they?
    a: The bank has asked us for evidence either way.
  - |
    b: Friendly reminder that money is an integer. I just found a float in a spreadsheet formula that feeds a report.
  - |
    c: Why do we authorise more than the basket total?
    a: Weighed goods and swaps. We capture the true amount after picking.
    c: That explains about half of the support tickets I've read.
  - |
    a: The auditors want to know who can change a ledger entry.
    lead: Nobody. We only ever add a reversing one.
    a: They seemed almost disappointed.
  - |
    b: The test card that always fails has started succeeding in the sandbox.
    c: Good for it. Personal growth.
  - |
    a: Tax question: is a chocolate-covered biscuit a biscuit or confectionery?
    b: Depends on the state, and in one of them on whether it contains flour.
    a: I used to write compilers.
  - |
    c: Wallet payments have overtaken typed-in cards on the app for the first time.
    lead: Good. Every form field we lose is a gift.
  - |
    b: Somebody tried {dozens} cards on one account overnight, each for a single banana.
    a: Card testing. Blocked?
    b: After the first few. No bananas were dispatched.
  - |
    a: I finally understand double-entry bookkeeping and I'm furious that it's elegant.
  - |
    c: Our name on bank statements is cut off in a way that makes people think they've been scammed.
    b: We get twenty-two characters. I've sent finance three shorter options.
  - |
    lead: The card industry questionnaire is back. It's three hundred questions, and I've claimed the first hundred.
    a: I'll take the network section if nobody makes me do the one about visitors' badges.
  - |
    b: A driver has asked why a tip shows as pending for so long.
    c: The customer can change it for a while after delivery. We should really say that on the screen.
  - |
    a: A business customer has paid the same bill three times and is being very calm about it.
    c: Finance have noticed, and are less calm.
  - |
    b: Strong authentication prompts are up since one bank changed its rules. Nothing on our side moved.
  - |
    c: What do we do with a balance of less than one cent?
    a: Carry it. There's an account for crumbs, and it's up to {few} dollars.
  - |
    lead: Treasury would like a forecast of tomorrow's takings by noon today. I've explained about time.
  - |
    a: The processor's webhook told us that a payment succeeded before their API admitted it existed.
    b: Yes, they do that. Wait and ask again.
  - |
    b: I've read the chargeback reason codes end to end. My favourite is "other".
  - |
    c: Someone paid with a card that expires this month for a delivery next month. Do we mind?
    a: The authorisation outlives the card. We don't.
  - |
    a: Finance closed the books a day early and have sent us a cake with a balanced ledger iced on it.
SHOP:
  - |
    a: Top search with no results this week is "{product}" spelled in a way I can't reproduce.
    b: Add it to the synonyms. That file is a monument to human creativity.
  - |
    c: The checkout button test is over. Green and dark green performed identically.
    lead: Three weeks well spent.
  - |
    b: A cookery show used {product} last night and we sold a month's worth by ten.
    a: Can we get the TV listings as a feed? I'm only half joking.
  - |
    a: Home page weight has crept up again. It's mostly one photograph of a pie.
    c: It's a very good pie.
    a: It's four megabytes of pie.
  - |
    lead: Watched a usability session where the customer ignored our whole navigation and searched for everything, including "checkout".
  - |
    c: Safari is doing something original with the sticky header.
    b: Which version?
    c: Yes.
  - |
    a: Marketing would like a countdown, a pop-up and a banner on the same page.
    lead: They can pick one. I'll tell them.
  - |
    b: Somebody has ordered one single grape. The scales allowed it, so we did.
    a: Did it arrive?
    b: In its own bag.
  - |
    c: Is a tomato under fruit or vegetables? The catalogue has it in both, with different prices per kilo.
    a: Under salad, where people look.
  - |
    a: Tried the whole shop with a screen reader. Getting to the first product takes {dozens} key presses.
    b: Ouch. A skip link would fix most of that.
  - |
    b: Conversion is down {percent} on tablets only, in landscape only.
    c: The cookie notice covers the pay button there. I've just seen it on my mum's.
  - |
    lead: Seasonal artwork goes up next week. If you see a hard-coded colour, now is the time to confess.
  - |
    a: People who buy {product} also buy birthday candles, according to the model. I have questions.
    c: Small sample. It's one very consistent household.
  - |
    c: The app store review of the day gives us one star and says "great app".
  - |
    b: Unit prices are per hundred grams on one shelf and per kilo on the next, so nobody can compare anything.
    a: It comes from the suppliers that way. We could normalise at display time.
  - |
    a: Our most used filter is "on offer", and the second is "clear all filters".
    lead: There's a lesson there that I'd rather not learn today.
  - |
    a: Searching for "chips" gives crisps, fries and chocolate chips, and every one of our customers is sure that two of those are wrong.
  - |
    b: The photo for {product} is of a different product altogether, and sales have gone up.
    lead: Please fix it anyway.
  - |
    c: Most people shop on a phone, in the evening, in about four sittings. We keep designing for one sitting at a desk.
  - |
    a: Legal want the allergen text bigger and design want it smaller.
    lead: Legal win that one.
  - |
    b: Infinite scroll means that nobody has seen our footer in months.
    c: Which is where the contact link is. Support say it's been lovely.
  - |
    c: One household has had the same item in its basket for {dozens} days. I hope they get there.
  - |
    a: The "you forgot something" page before checkout earns more than the entire home page.
  - |
    b: Translated product names are back from the agency. Our own-brand "Simply" range has become "Merely".
FUL:
  - |
    a: {depot} has rearranged its aisles again without telling the map.
    b: So that's why everyone's walking twice as far. I'll ring them.
  - |
    c: Rode along on a van yesterday. Our "two minutes per doorstep" has clearly never met a fourth-floor flat.
    lead: Write that down while it still hurts.
  - |
    b: The handhelds lose signal inside the freezer at {depot}.
    a: It's a metal box. They queue scans and send them on the way out.
    b: Then it's working, and the pickers just don't trust it.
  - |
    lead: Storm warning for {weekday}. Operations may take vans off the road, so expect a lot of rebooking traffic.
  - |
    a: A pallet of {product} has been received {few} times and exists once.
    c: Somebody's scanner trigger is sticking. They've swapped it out.
  - |
    c: The map thinks one customer lives in the middle of the river.
    b: Houseboat.
    c: Oh. Then the map is right, and I apologise to it.
  - |
    b: On-time rate at {depot} is the best it has ever been.
    a: What changed?
    b: The roadworks finished. I'd love to say it was us.
  - |
    a: Drivers are asking for bigger buttons. They're using the app in the rain with one hand and a crate in the other.
    lead: That beats anything else on the design list.
  - |
    c: Delivery note of the week: "leave with the dog".
  - |
    b: We ran out of totes at {depot} because customers keep them. Apparently they're ideal for toys.
    a: I'm looking at two in my own hallway.
  - |
    a: The solver found a plan that saves {few} miles by having one van visit the same street three times.
    c: Mathematically fine, and the driver will think we're idiots. Add a penalty for it.
  - |
    lead: Night shift have asked us not to deploy at the start of their break. It's when they catch up on the screens.
  - |
    c: Why do bananas have their own code path?
    b: Sold by the bunch, stocked by the box, priced by weight, and they change colour.
  - |
    a: Label printer at {depot} is printing everything a little to the left, and barcodes are falling off the edge.
    b: There's a small green wheel inside. Tell them to turn it two clicks.
    a: How do you know these things?
  - |
    b: The electric vans lose about {percent} of their range with the chiller on full.
    c: Fleet have a table for that. I'll ask for it in something other than a photo.
  - |
    a: The fastest picker at {depot} ignores our suggested order completely. I want to study her.
    lead: Ask first, and bring biscuits.
  - |
    a: A driver has reported the same pothole through the bug form {few} times.
    b: I've forwarded it to the council and marked it as upstream.
  - |
    c: The scales at {depot} were reading heavy because someone had left a clipboard on them. All week.
  - |
    lead: Fleet are trialling a van with three temperature zones. Our model has two, and the second is a boolean.
  - |
    b: Why do we ask drivers to photograph the doorstep?
    a: For unattended drops. We have the world's largest collection of pictures of mats.
  - |
    a: New housing estate, no street names on any map, and {dozens} orders.
    c: The drivers have drawn their own. It's better than anything we could buy.
  - |
    c: Picking speed drops at the same aisle in every depot. It's the one with forty kinds of {product}.
  - |
    b: The loading bay screen at {depot} has burned in. It now permanently says that van six is late.
  - |
    a: One chiller is being serviced, so cold goods get loaded last. If the sequence looks backwards today, that's deliberate.
PLAT:
  - |
    a: Cluster upgrade is done. If you didn't notice, that was the idea.
    lead: I didn't, and thank you.
  - |
    b: One team's logs make up {percent} of everything we store, and it's all a single line.
    c: Which line?
    b: "Nothing to do."
  - |
    c: Terraform wants to replace the main database because I changed a tag.
    a: Step away from the keyboard.
    c: Hands are in the air.
  - |
    lead: We are a team that other teams depend on, so a slow answer from us is a slow day for them. Even "not today" helps.
  - |
    a: Found a server that has been up for {dozens} weeks and isn't in any inventory.
    b: What does it do?
    a: I'm going to block its traffic for an hour and listen for screams.
  - |
    b: Our emails are landing in spam at one provider.
    c: Marketing started sending from the same domain. I've asked them to use their own subdomain.
  - |
    c: Build runners are out of disk again.
    a: The clean-up job runs on a runner, and there wasn't room to start it.
  - |
    a: Somebody has asked for admin on everything "to save time".
    lead: Ask what they were trying to do, and give them that.
  - |
    b: Spot instances got reclaimed in the night and everything rescheduled itself. I only know because I went looking.
    c: That's the dream.
  - |
    c: I've written a template for new services. You get logging, metrics and a deploy pipeline, and you have to supply the bugs yourself.
  - |
    a: The status page is hosted on the thing whose status it reports.
    b: I've been waiting for someone else to notice that.
  - |
    lead: Disaster drill on {weekday}. I'll break something in staging and won't say what.
    a: So, a normal day in staging.
  - |
    b: YAML has read the country code for Norway as false again.
    c: Quote everything. Trust nothing.
  - |
    a: We have {dozens} dashboards and I use two.
    c: Which two? I'd like to delete the others before anybody gets sentimental.
  - |
    c: The base image is {percent} smaller now that it doesn't include a compiler, two editors and a game.
    b: There was a game?
  - |
    b: A text message costs us more than the margin on a pint of milk.
    a: Then let's try the push first and only text if it isn't opened.
  - |
    a: Somebody committed a secret, noticed, and committed its removal with the message "remove secret".
    b: Rotated already. And I've had a gentle word.
  - |
    c: Our metrics bill is mostly one label that contains a timestamp.
  - |
    lead: Another team has built their own deploy tool because they didn't know that we had one. That's our failure, not theirs.
  - |
    b: The autoscaler and the cost optimiser have been undoing each other's work since {weekday}.
    a: Who's winning?
    b: The cloud provider.
  - |
    a: I've turned off the old VPN. If you hear a distant cry, send them to me.
  - |
    c: The domain renews next month on a card belonging to someone who left.
    lead: Good catch. Move it to the company account today, please.
  - |
    b: Clock drift on one host was making tokens arrive from the future.
  - |
    a: We now have a service whose only job is to tell you which service to ask.
    c: Does it work?
    a: Nobody can find it.
