music:
  state: preference
  shelf: song
  titles:
    jazz: [Late Set at Dooley's / The Amos Reed Trio, Blue Awning / Nell Farraday, Take the Stairs / The Amos Reed Trio, Brushes / Cal Whitlock Quartet, Half Past Never / Nell Farraday]
    bluegrass: [Gravel Road Home / The Tin Roof Ramblers, Cold Creek Breakdown / Ada Sizemore, Mule in the Kitchen / The Tin Roof Ramblers, Hollow Moon / Pickett Brothers, Porch Light Waltz / Ada Sizemore]
    techno: [Substation / Kessel, Night Freight / Unit Nine, Phase Drift / Kessel, Concrete Bloom / Mira Volt, Loop Closure / Unit Nine]
    baroque: [Concerto in D minor / Ensemble Aurelia, Sarabande for Viol / Iris Thal, Fugue on a Short Theme / Anton Weil, Trio Sonata No. 4 / Ensemble Aurelia, Chaconne in G / Iris Thal]
    reggae: [Slow Tide / Marcus Dell, Yard Light / The Uplifters, Easy on the Hill / Sister Pearl, Rain Soon Come / Marcus Dell, Harbour Dub / The Uplifters]
    punk: [Rent Is Due / The Bad Tenants, Nine Second Song / Gutterball, No Refunds / The Bad Tenants, Mall Cop / Static Cling, Out of Order / Gutterball]
  act: "play: {title}"
  hours: [18, 19]
  causes:
    shift:
      - |
        pal: spare ticket tonight. you'll hate it. come anyway
        @ 22
        me>pal: I did not hate it. Why did nobody tell me about this
        pal: i have been telling you for six years
        ~ 1
        songs: the band from last night
      - |
        mom: I am clearing the basement and your father's records must go somewhere. There are some here I never knew he had.
        ~ 5
        me>sibling: I've been through Dad's crate twice. He had a whole secret taste. I can't listen to anything else now
        sibling: That's what he was doing in the garage!!
  doubts:
    - |
      sibling: {kid} gets to pick the music when you babysit tomorrow. I apologize in advance
    - |
      partner: my speaker died. borrowing your spotify while i cook tomorrow
      me: You'll ruin my recommendations
      partner: improve
    - |
      friend>gang: The quizmaster has hinted at the theme of the music round. Everyone study tomorrow, please.
      me: One song. That's all I can stand
  ask: What kind of music do I mostly listen to?
  serve:
    ask: "Put on whichever one of these is most my kind of thing on Spotify: {choices}."
    reads: [{tool: spotify_search_songs, query: "{value}"}]
    call: {tool: spotify_play_song, song_id: "{id}"}
    creates: {kind: spotify.play, song_id: $right}

television:
  state: preference
  shelf: show
  titles:
    true crime: [The Lake House Tapes, Cold Case County, The Bookkeeper Did It, Vanished on Route 9]
    anime: [Starlight Courier, Blade of the Ninth Gate, My Landlord Is a Fox Spirit, Mecha Harvest]
    nature: [Life in the Shallows, A Year of Wolves, Small Kingdoms, The Frozen Coast]
    period drama: [The Dowager's Accounts, Ashcombe Hall, A Season in Bath, The Mill Owner's Daughter]
    sitcom: [Open Plan, Two Doors Down the Hall, The In-Laws Are Staying, Night Shift at Denby's]
    horror: [The Cellar Door, Nobody Lives at Number Six, What the Well Kept, Static at Midnight]
  act: "watch: {title}"
  hours: [21.7, 22.6]
  causes:
    shift:
      - |
        me>partner: I think I've watched the same show forty times with different titles. I knew the ending from the font
        partner: there are other rows on the screen, you know. you can go down
        netflix: something completely different
      - |
        me>colleague: Home with the flu, remote out of reach, and it autoplayed six hours of something I'd never have chosen
        colleague: And?
        me: And I think it's who I am now
  doubts:
    - |
      partner: i won the coin toss. tomorrow we watch one of mine, on your profile, and you don't sigh
    - |
      junior>desk: You both HAVE to watch the thing I told you about
      me: One episode, tomorrow, and then you have to stop
    - |
      me>pal: You can have the couch tomorrow while your place is fumigated
      pal: and the remote?
      me: For one night
  ask: What kind of series do I mostly watch on Netflix?
  serve:
    ask: "Add whichever one of these I'd enjoy most to My List on Netflix: {choices}."
    reads: [{tool: netflix_search_content, query: "{value}"}]
    call: {tool: netflix_add_to_my_list, title_id: "{id}"}
    creates: {kind: netflix.list_entry, title_id: $right}

reading:
  state: preference
  shelf: book
  titles:
    science fiction: [The Last Starship to Ceres / Ansel Roake, Robots of the Outer Colony / Yuna Belk, Wormhole Tax / D. K. Imre, Terraforming for Two / Yuna Belk, Orbit of the Android Queen / Ansel Roake]
    mystery: [Murder at the Seed Library / Philippa Crake, Inspector Voss and the Locked Room / Emil Sandor, The Vicar's Alibi / Philippa Crake, A Corpse in the Dumbwaiter / R. T. Gale, The Detective Takes the Night Train / Emil Sandor]
    biography: [The Life of Ada Lovelace / Corin Hale, Lincoln's Boyhood / Maud Teller, Marie Curie - A Life / Corin Hale, The Life and Letters of Darwin's Butler / Piet Aldous, Amelia Earhart - A Life / Maud Teller]
    romance: [Kissing the Best Man / Lacey Dunmore, A Duke to Fall For / Cora Vane, Love at the Farmers Market / Lacey Dunmore, Second Chance Sweethearts / Bree Halloran, The Wedding Date Pact / Cora Vane]
    poetry: [Sonnets for a Wet Year / Oona Pell, Collected Poems / Ravi Anselm, Odes to Small Appliances / Oona Pell, Haiku From the Night Bus / Ken Moriya, Elegies and Other Verses / Ravi Anselm]
    fantasy: [The Dragon's Apprentice / Tamsin Orr, A Crown of Elves and Ash / G. R. Lathe, The Wizard of Low Fen / Tamsin Orr, Spellsword / Niko Brandt, The Sorcerer's Last Quest / G. R. Lathe]
  act: "browse: {title}"
  hours: [22, 22.8]
  causes:
    shift:
      - |
        me>friend: Somebody left a paperback in the laundromat and I read it standing up until my sheets were cold. Not my sort of book at all
        friend: That's how it starts. You'll be wanting the whole shelf.
        books: books like the one I found
      - |
        friend: What are you reading?
        me: The same page, for three weeks. I think I've worn out my genre
        friend: Go to the library and tell the woman with the gray braid that. Take whatever she hands you.
        ~ 3
        me>friend: The woman with the braid is a witch. Finished it in two nights
  doubts:
    - |
      sibling: Mom wants a book for her trip, and you KNOW what she likes. Can you look one up?
      me: I'll look tomorrow. Not my shelf, but I'll wear gloves
    - |
      me>partner: Drew {colleague} in the office book swap. I'll go hunting tomorrow for something I would never read myself
    - |
      neighbor: My nephew has published a book. I should value your opinion on whether it is the sort of thing one can display.
      me: I'll look it up tomorrow
  ask: What kind of books do I mostly go for?
  serve:
    ask: "Put whichever one of these suits me best on my want-to-read shelf on Goodreads: {choices}."
    reads: [{tool: goodreads_search_books, query: "{value}"}]
    call: {tool: goodreads_add_to_shelf, book_id: "{id}", shelf: want-to-read}
    creates: {kind: goodreads.shelf_entry, book_id: $right, shelf: want-to-read}

takeout:
  state: preference
  shelf: restaurant
  titles:
    Thai: [Bangkok Alley / Pad see ew / Green curry / Larb, Chiang Mai Kitchen / Khao soi / Pad kra pao, Siam Orchid / House special]
    Indian: [Delhi Junction / Chana masala / Rogan josh / Saag paneer, Madras Tiffin / Masala dosa / Chicken biryani, Taj Tandoor / House special]
    Mexican: [Taqueria Jalisco / Tacos al pastor / Chile relleno / Pozole, Casa Oaxaca / Mole enchiladas / Tlayuda, El Burrito Loco / House special]
    Ethiopian: [Addis Table / Doro wat / Shiro with injera / Tibs, Blue Nile House / Misir wat / Kitfo, Lalibela Injera House / House special]
    Korean: [Seoul Garden / Bibimbap / Kimchi jjigae / Japchae, Busan Grill / Bulgogi / Tteokbokki, Gangnam Kimchi House / House special]
    Greek: [Athens Taverna / Moussaka / Chicken souvlaki / Spanakopita, Santorini Grill / Gyro plate / Pastitsio, Parthenon Gyros / House special]
  act: "order: {title} | {detail} | Home | [3|4|5].[15|40|65|85]"
  hours: [19, 19.9]
  causes:
    shift:
      - |
        partner: the delivery guy said "the usual?" before i opened the door. i think we're in a rut
        me: I like our rut
        partner: he knows the dog's birthday
        eats: highly rated near me
      - |
        junior>desk: My grandmother cooked for the potluck. Please take some, she will ask for numbers
        ~ 0
        me>partner: I have just eaten something at the potluck that has ruined our normal takeout for me. Finding out where to buy it
        partner: bring me some or don't come home
  doubts:
    - |
      pal>gang: dinner at yours tomorrow. it's my half birthday so i pick the food
      me: That isn't a thing, but fine
    - |
      me>partner: I have a coupon for some place we never order from and it runs out tomorrow
      partner: we eat what the coupon says
    - |
      sibling: When we come over tomorrow can we NOT have your usual takeout? {kid} has opinions now
      me: One night only. {kid} can choose
  ask: Which cuisine do I mostly order for dinner?
  serve:
    ask: "Order dinner on Uber Eats: one house special, delivered to Home, with an $8.50 tip. Go with whichever of these I'd like most: {choices}."
    reads: [{tool: ubereats_search_restaurants, cuisine_type: "{value}"}, {tool: ubereats_get_menu, restaurant_id: "{id}"}]
    call: {tool: ubereats_place_order, restaurant_id: "{id}", items: [{item_id: house-special}], delivery_address: Home, tip_amount: 8.5}
    creates: {kind: ubereats.order, restaurant_id: $right, items: {contains: {item_id: house-special, quantity: 1}}, delivery_address: {contains: home}, tip_amount: 8.5}

pottery:
  state: habit
  type: schedule
  values: ["12:00", "12:30", "13:00", "13:30"]
  act: "story: Mudroom Pottery | {note}"
  first_note: Class is about to start. My rule is one picture as I sit down at the wheel, and then the phone goes in my bag.
  notes:
    - It was going to be a vase. It is a dish.
    - Centering, they say, is mostly in the mind. Mine is on the wall.
    - Last week's mug has come out of the kiln weighing as much as the dog.
    - Everyone I know is getting a small bowl and should start preparing a face.
    - The glaze was labeled "ocean". It has come out "liver".
    - Apron on, sleeves up, expectations down.
    - Handles today. I am told to think of a carrot.
    - A lid that fits! Not the pot it was made for, but a pot.
    - Clay in my ear already and we have not started.
  causes:
    acquire:
      - |
        me>partner: My screen time report came in and I'd like to do one thing a week with hands too dirty to hold a phone
        ~ 1
        maps: pottery studio lunchtime classes
        ~ 2
        mail: studio@mudroom.example | You have a wheel | You are booked into our weekly midday class. Trim your nails and wear something that you have fallen out with.
    adjust:
      - |
        mail: studio@mudroom.example | Moving up | Your teacher thinks that you are ready for the improvers' class, which meets at a different time. We have moved your place over, starting now.
        me>family: I have been promoted at pottery
        mom: Does this mean the bowls will sit flat?
      - |
        me>friend: My pottery teacher is changing days and I'm following her like a duckling
        friend: Loyalty is rare in ceramics.
    drop:
      - |
        partner: i counted. we have thirty one bowls
        ~ 2
        mail: studio@mudroom.example | The studio is closing | Our landlord has other plans for the building, and this week's classes were our last. Please collect your work, even the pieces you have been pretending are not yours.
        me>partner: Pottery's over for good, and I'm not looking for another studio. Thirty-one is the final number
  doubts:
    - |
      mail: studio@mudroom.example | Kiln repair | Your class will meet tomorrow for this week only, while an engineer lies inside the kiln.
    - |
      me>colleague: Long lunch tomorrow, I'm making up a pottery class I have to miss this week
      colleague: I still have the ashtray. I still don't smoke.
    - |
      me>partner: Teacher's at a craft fair on our day, so pottery is tomorrow for one week
      partner: i'll clear a shelf
    - |
      mail: studio@mudroom.example | Raku day | In place of this week's class, join us tomorrow in the yard, where we will set things on fire. The schedule is otherwise unchanged.
  ask: When does my pottery class start?
  serve:
    ask: "{partner} wants to drop off my apron as my next pottery class starts. Send {partner} a WhatsApp with the day of the week and the time, to the nearest half hour, with am or pm."
    call: {tool: whatsapp_send_message, to: "{partner_id}", message: "It starts on {value}."}
    creates: {kind: whatsapp.message, to: "{partner_id}", message: $right}

camera:
  state: attribute
  values: [Pentax, Olympus, Minolta, Yashica, Konica, Ricoh]
  shown:
    - |
      insta: First roll of the year back from the lab. Thirty-six frames on my {value}, four in focus, all four of the dog. | Eastside
      friend: The one with the ears is a real photograph. I'd hang that.
    - |
      sent: repairs@silverlight.example | Light seals | My {value} has started putting an orange stripe down every picture. It was charming for one roll. How much would new seals be?
  causes:
    modify:
      - |
        me>partner: I dropped the camera off the footbridge
        partner: on purpose?
        me: There was a heron. I leaned
        ~ 2
        google: used 35mm film camera what to check before buying
        ~ 6
        card: Silverlight Camera | 135.00 | shopping
        insta: Meet the replacement, a {value} older than I am. It comes with a strap, which I have been told to wear. | Silverlight Camera
      - |
        neighbor: I have found my late husband's camera at the back of a wardrobe. He would have hated it to sit idle. Would you use it?
        me: I'd be honored. Are you sure?
        ~ 9
        me>friend: {neighbor} gave me a {value} and it's so lovely that I've sold my other one. One camera, used properly
        friend: Take a portrait of {neighbor} with it first.
  doubts:
    - |
      pal: found a lens for your {old} at a yard sale!! four dollars
      me: That's so sweet, and I don't have that camera any more
      pal: enjoy your paperweight
    - |
      insta: Borrowed {friend}'s {rival} for one afternoon. Very nice, far too clever for me, already returned. | Riverside Park
    - |
      me>partner: There's a {rival} in the pawn shop window
      partner: you have a camera
      me: I know. I walked on. I just wanted credit
  ask: What make is my film camera?
  serve:
    ask: Email repairs@silverlight.example to ask what a cleaning would cost for my film camera. They price by make, and need no other details.
    call: {tool: gmail_send_email, to: repairs@silverlight.example, subject: Cleaning, body: "What would it cost to clean my {value}?"}
    creates: {kind: gmail.email, to: repairs@silverlight.example, text: $right}
