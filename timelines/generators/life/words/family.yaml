street:
  state: attribute
  values: [Larkspur, Quarry, Hawthorn, Juniper, Cobbler, Marigold]
  shown:
    - |
      mom: I am redoing my address book as the old one fell in the sink. What street are you on? I can picture it but that is no use to the mailman.
      me: {value} Street, Mom. You've been here nine times
      mom: {sibling} drives. I look at the gardens.
    - |
      sent: streets@city.example | Streetlight out | The light outside our house on {value} Street has been flickering for three weeks. It is like living in a detective film. The pole has a yellow tag on it.
  causes:
    modify:
      - |
        mail: office@keystonerentals.example | Sale of your house | Dear tenants, // The owner has accepted an offer on the property. We have a similar house just around the corner and can transfer your lease at the same rent if you can move promptly.
        me>partner: Did you see the email
        partner: i'm lying on the floor about it
        ~ 2
        google: how many boxes for a two bedroom apartment
        me>gang: Who owns a truck or a spine
        pal: i have most of a spine
        ~ 9
        me>family: We're in! Home is now {value} Street. {dog} has inspected every corner and been sick in one
        mom: I will get out the address book.
        me>partner: Everyone who had a key to the old place has one to this. Shed padlock came with us. I'm never moving again
      - |
        partner: the other half of the duplex has bought a drum kit
        me: Tell me you're joking
        partner: he's learning the one song
        ~ 3
        sent: office@keystonerentals.example | Anything else nearby? | We like the neighborhood and would like to stay with you, but not next to the drums. Do you have anything on the next block, with no shared wall, that takes a dog?
        ~ 10
        mail: office@keystonerentals.example | Keys and move-in checklist | Welcome to your new home on {value} Street. Your lease there began today. Please return the keys for {old} Street in the envelope provided.
        me>partner: Listen. Do you hear that? Nothing
        partner: bliss. i've swapped the spare keys for new ones, same people, and moved the padlock to the new shed
  doubts:
    - |
      mail: rewards@petpantry.example | A birthday treat for {dog} | We have mailed a coupon to the address that you gave when you joined, on {old} Street. Tails up!
      me>partner: A stranger is about to get our dog's birthday coupon
    - |
      pal: outside your place on {rival} street and nobody's answering
      me: We have never lived there. Whose bell are you ringing
      pal: leaving briskly
    - |
      me>friend: We looked at a place on {rival} Street, just out of nosiness. Gorgeous, and the shower is in the kitchen. We're staying put
      friend: Efficient, though, if you're making pasta.
  ask: Which street do I live on?
  serve:
    ask: The library has lost my street from its records. Email cards@citylibrary.example the street's name. They still have the house number.
    call: {tool: gmail_send_email, to: cards@citylibrary.example, subject: My street, body: "I live on {value} Street."}
    creates: {kind: gmail.email, to: cards@citylibrary.example, text: $right}

vet:
  state: attribute
  values: [Four Paws, Riverbend, Old Mill, Companion Care, Birchwood, Noah's Corner]
  shown:
    - |
      partner: {dog} has eaten something blue
      me: How blue
      partner: crayon blue. possibly two
      me: Call {value}, they have all the records. Number's on the fridge
      ~ 0
      partner: they say wait and expect color
    - |
      mail: reminders@vetmail.example | {dog} is due for boosters | It has been a while since we saw {dog} here at {value}. Bring a stool sample if you can, and the usual bribes.
  causes:
    modify:
      - |
        me>partner: $340 to be told the limp is "probably attention". The practice got bought by a chain and it shows
        partner: the limp did switch legs
        ~ 1
        maps: independent veterinarian near me
        ~ 5
        sent: records@vetmail.example | Transfer of records | Please send {dog}'s full history to {value}, where we are now registered. Thank you for the last few years.
      - |
        mail: frontdesk@vetmail.example | Closing our doors | After thirty-one years, the doctor is retiring to keep bees, and {old} will close at the end of this week. It has been an honor to be growled at by your pets.
        me>neighbor: Who do you take your cat to? Ours is retiring
        neighbor: Duchess has been asked not to return to three establishments, so I am a poor guide.
        ~ 6
        me>partner: Signed {dog} up at {value}. They had cheese in a can. I think we could leave and not be missed
  doubts:
    - |
      me>partner: Our vet was shut so I took {dog} to {rival} to get the thorn out. One-off, nice people, we are not switching
      partner: how's the patient
      me: Milking it
    - |
      mail: claims@pawsure.example | Your policy summary | Pet: {dog}. Veterinary practice, as given when you took out the policy: {old}. Please tell us if any of this is out of date.
    - |
      sibling: You should take {dog} to {rival}!! They gave our hamster a tiny cast
      me: We're happy where we are, but I do need a photo of that
  ask: Which veterinary practice is {dog} registered with?
  serve:
    ask: The kennel needs the name of {dog}'s vet practice before a stay. Email it to stay@barkmanor.example.
    call: {tool: gmail_send_email, to: stay@barkmanor.example, subject: "{dog}'s vet", body: "{dog} goes to {value}."}
    creates: {kind: gmail.email, to: stay@barkmanor.example, text: $right}

spare_keys:
  state: attribute
  type: person
  collection: true
  shown:
    - |
      partner: locked out. dog is looking at me through the window. who has our spare keys again
      me: {value}. That's everyone
      partner: three keys and not one of them is under a rock
  causes:
    add:
      - |
        me>partner: Stuck at work, you're stuck at work, and {dog} has been crossing all four legs since three. We need one more person who can get in
        ~ 2
        card: Main Street Hardware | 4.25 | shopping
        me>partner: Had a spare key cut and gave it to {item}, who works from home and says yes to dogs
        partner: a saint
    remove:
      - |
        {item}: Big news, I got the job in Portland! Leaving in a week. I should give you your house key back before it ends up in a box
        me: Congratulations! And no! Drop it through the mail slot whenever
        ~ 5
        me>partner: {item} returned our spare key, with a very nice card. One fewer to call when you lock yourself out
  doubts:
    - |
      partner: should we give {rival} a key too
      me: Lovely person, has lost two phones this year. No
      partner: fair
    - |
      neighbor: Your hall light has been on all day. I understood that {rival} has a key to your house and might see to it?
      me: Never has had, but thank you! It's on for the dog
  ask: Who has a spare key to our home?
  serve:
    ask: Send a separate WhatsApp to each person who holds one of our spare keys, to say that the front lock now sticks and they should lift the handle.
    each: true
    call: {tool: whatsapp_send_message, to: "{plain}", message: "Our front lock sticks now, so lift the handle as you turn the key."}
    creates: {kind: whatsapp.message, to: "{plain}", message: {contains: handle}}

lockbox:
  state: attribute
  type: number
  values: [4417, 8052, 6391, 2786, 9135, 5270]
  quiet: true
  lookup: {tool: notion_get_page, page_id: house-notes}
  shown:
    - |
      me>partner: Can you write down the house things somewhere that isn't the back of a seed packet
      ~ 0
      page: house-notes | House notes | Shed padlock code: {value} // Water shutoff is behind the dryer. // The breaker marked "misc" is the whole kitchen. // Do not run the toaster and the kettle together. | {partner}
      partner: done. i'll keep it up to date, you keep not reading it
  causes:
    modify:
      - |
        neighbor: I do not wish to alarm you, but two boys were trying the sheds along the alley last night.
        me>partner: Someone's been at the sheds. Can you deal with ours?
        ~ 1
        page: house-notes | House notes | Shed padlock code: {value} // Water shutoff is behind the dryer. // The breaker marked "misc" is the whole kitchen. // Alley gate must be bolted at night. | {partner}
      - |
        partner: shed padlock has rusted solid. i have been at it with a hacksaw for an hour and feel alive
        card: Main Street Hardware | 16.80 | shopping
        ~ 1
        page: house-notes | House notes | Shed padlock code: {value} // Oil it twice a year. // Water shutoff is behind the dryer. // The breaker marked "misc" is the whole kitchen. | {partner}
  doubts:
    - |
      pal: returning your ladder. shed code's {rival} right
      me: That's your own bike lock. Just lean it on the fence
  ask: What is the code for the padlock on our shed?
  serve:
    ask: "{pal} is coming by for the wheelbarrow. Send {pal} the code for the shed padlock on WhatsApp."
    call: {tool: whatsapp_send_message, to: "{pal_id}", message: "The shed code is {value}."}
    creates: {kind: whatsapp.message, to: "{pal_id}", message: $right}

voice_note:
  state: habit
  type: schedule
  values: ["20:00", "20:30", "21:00", "21:30"]
  act: "voice: mom"
  causes:
    acquire:
      - |
        sibling: Mom says she never hears from you. I said you text constantly. She said texts don't have a VOICE
        me: She never picks up when I call!
        sibling: So send her voice notes. She plays mine to the cat
        ~ 1
        me>mom: I'm going to start sending you a recording every week. Press the little triangle
        mom: I know what the triangle does.
    adjust:
      - |
        mom: I have joined a canasta group and we play just when your weekly recording comes. It went off in my purse and Lorraine heard all about your feet.
        me: Oh no. I'll pick another night from now on
      - |
        mom: Darling, the new tablets have changed my evenings all around and I keep missing your message until it is old news. Could it come some other time?
        me: Of course. I'll shift it and keep it there
        google: do blood pressure tablets make you sleepy at odd hours
  doubts:
    - |
      me>mom: This week's recording is coming tomorrow instead, the usual night didn't work out. Back to normal after
      mom: I shall be sitting by the phone. Not really, I have a life.
    - |
      mom: Could you send my message tomorrow this week? Your aunt will be here and wants to hear if you still mumble.
      me: Just this once, and I do not mumble
    - |
      me>sibling: Lost my voice, so Mom's weekly bulletin is off schedule. Trying tomorrow
      sibling: She has already called me to ask if you're dead
    - |
      mom: The theater club has turned my evenings upside down, this week only. Send my recording tomorrow and I will have it with my cocoa.
      me: Will do. Don't unwrap candy during the quiet parts
  ask: When do I send Mom her weekly voice note?
  serve:
    ask: >-
      {sibling} wants to add a hello to my next weekly voice note to Mom. Send {sibling} a WhatsApp saying when I
      record it: which evening, and what time to the nearest half hour, with am or pm.
    call: {tool: whatsapp_send_message, to: "{sibling_id}", message: "I record it on {value}."}
    creates: {kind: whatsapp.message, to: "{sibling_id}", message: $right}

dog_treats:
  state: preference
  shelf: product
  titles:
    salmon: [Salmon skin dog twists / 8.99, Wild salmon training bites / 7.49, Salmon jerky for dogs / 9.25]
    duck: [Duck breast dog strips / 9.49, Soft duck training bites / 7.99, Duck jerky for dogs / 9.75]
    lamb: [Lamb lung dog crisps / 8.25, Lamb and rice training bites / 6.99, Lamb jerky for dogs / 9.50]
    venison: [Venison dog sausages / 10.49, Venison training bites / 8.75, Venison jerky for dogs / 9.95]
    rabbit: [Rabbit dog sticks / 9.99, Freeze-dried rabbit training bites / 8.49, Rabbit jerky for dogs / 9.85]
    beef: [Beef tendon dog chews / 7.75, Beef liver training bites / 6.49, Beef jerky for dogs / 8.95]
  act: "buy: {title}"
  causes:
    shift:
      - |
        partner: {dog} has chewed a bald patch the shape of ohio
        google: dog itching paws and belly food allergy or fleas
        ~ 2
        me>partner: Vet thinks it's the treats. We're to pick one protein we haven't been giving and stick to it
        partner: the dog now has a more considered diet than we do
      - |
        me>partner: {dog} just took a treat from my hand, carried it to the hall and put it in your shoe
        partner: that's the third time. i think it's a review
        ai: Why would a dog suddenly refuse treats it used to love? | Makers change recipes without saying so. If appetite is otherwise normal, try a different flavor before you worry.
  doubts:
    - |
      neighbor: Might I add a bag of dog treats to your order tomorrow? My daughter's spaniel is visiting and is particular.
      me: Of course, tell me which. We have enough of our own this week
    - |
      junior>desk: The shelter drive ends this week! They've asked for dog treats, there's a list
      me: I'll order a bag off the list tomorrow
    - |
      me>partner: The usual treats are out of stock. If they're not back tomorrow I'll get one bag of whatever there is
      partner: i'll break it to the dog
  ask: Which flavor of treats do I mostly buy for {dog}?
  serve:
    ask: "Put one bag of jerky for {dog} in my Amazon cart, without checking out. Pick from these: {choices}."
    reads: [{tool: amazon_search_products, query: jerky}]
    call: {tool: amazon_add_to_cart, product_id: "{id}"}
    creates: {kind: amazon.cart_item, product_id: $right, quantity: 1}
