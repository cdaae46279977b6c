# Each begins on the morning of departure, and ends within seven days.
q1: |
  me>neighbor: We're off to the coast until the end of the month, dog and all. Could you take in the mail?
  neighbor: With pleasure. I shall read only the postcards.
  route: Home | Gulf Shores | driving
  ~ 1
  me>family: Arrived. Fourteen hours, and {dog} stood up for all of them
  mom: Wear a hat. You have your father's scalp.
  ~ 2
  insta: First sight of the sea for {dog}, who has tried to drink it and then to arrest it. | Gulf Shores
  card: Shrimp Shack | 46.20 | dining
  ~ 2
  colleague: Not to disturb your vacation, but where is the file called FINAL?
  me: In the folder called OLD
  colleague: Naturally.
  ~ 2
  google: how to get sand out of a car seat rail
  me>neighbor: Home tonight. We've brought you taffy that could pull a tooth
q2: |
  me>gang: Leaving for the cabin. A whole week, no routine, no alarms. Who has the key?
  friend: I do. Also the first aid kit, the map and a spare map.
  pal: i have a watermelon
  ~ 1
  checkin: Loon Lake | One bar of signal if you stand on the woodpile.
  ~ 2
  outing: canoe | 95 | 6.3 | To the island and, after some discussion, back.
  insta: {pal} said the canoe could not be tipped. Pictured: the canoe, drying. | Loon Lake
  ~ 2
  ai: A bat is in our cabin. It seems calm. We are not. | Close the inner doors, open a window, turn off the lights and wait. If anyone woke up with it in the room, call a doctor about rabies shots.
  ~ 2
  friend>gang: I've worked out what everyone owes. {pal}, I have valued the watermelon generously.
  card: Loon Lake Bait and Gas | 52.75 | transportation
q3: |
  me>family: At the airport! Cousin Dell's wedding and then a week of driving around Vermont looking at leaves
  sibling: Did you pack the shoes
  me: I packed A shoe, I'm nearly sure of the other
  ~ 2
  maps: shoe store Burlington
  card: Church Street Shoes | 79.00 | shopping
  ~ 1
  insta: They wrote their own vows and the best man's speech had footnotes. Cried at both. | Burlington
  mom: Who was the tall man dancing with your aunt? Nobody will tell me.
  me: That was the caterer
  ~ 2
  outing: hike | 170 | 9.4 | Described in the guidebook as "a stroll".
  ~ 2
  partner: at the gate. they've taken my maple syrup. it was a liquid all along
  me: I'm in the bookshop. Grieve, I'll be five minutes
q4: |
  me>mom: Setting off now, and we're staying through New Year's Eve. Need anything from the outside world?
  mom: Only yourselves. And butter. And a second, better tree stand.
  ~ 1
  insta: {kid} got a telescope and has so far discovered the neighbors. | Mom's house
  sibling: Come downstairs, she's getting out the slides
  me: I am asleep
  sibling: I can see you typing
  ~ 2
  google: how long is leftover ham safe
  ai: My mother's printer says it is offline while sitting right there. | Turn the printer and the router off and on, and check that it joined the main network and not the guest one. Then tape the password to its lid.
  ~ 2
  outing: walk | 70 | 4.6 | Around the reservoir, to get away from the ham.
  ~ 2
  pal>gang: resolutions. go
  friend: To say no without a paragraph.
  me: To get home and eat a vegetable
q5: |
  me>desk: Out until April. I'm in New Mexico and my laptop is in a drawer
  junior: Have the best time!!
  colleague: I know which drawer.
  ~ 1
  checkin: Santa Fe Plaza | Out of breath from standing. They say it is the altitude.
  card: Casa Piñon Inn | 388.00 | other
  ~ 2
  insta: Asked red or green, said both, was told that is called Christmas. Have not felt my lips since. | Santa Fe
  sibling: {dog} is fine!! Has eaten one sock and been forgiven. {kid} wants to know if we have to give the dog back
  me: Yes. Keep the sock
  ~ 2
  outing: hike | 140 | 7.7 | Up the ladders to the cliff houses. {partner} did not look down and mentioned it often.
  ~ 2
  google: can you bring a string of dried chiles on a plane
  me>family: Flying home today, sunburned on one side like a pancake
