# Model-written. A block opens with a question and its answer. Each further line could come next, and after `<<` stand
# the earlier words that it leaves unsaid.
- |
  When is the Larkfield pool open on weekdays? => From 7 am to 9 pm. The last entry is half an hour before closing.
  and on weekends? << When is the Larkfield pool open
  Is it heated? << the Larkfield pool
  What about the sauna? << When is + open on weekdays
  how much is a ticket << the Larkfield pool
  Where can I renew my library card? <<
- |
  How much does the Team plan cost? => The Team plan costs $40 a month and includes five seats.
  And Enterprise? << How much does + plan cost
  Can I pay for it yearly? << the Team plan
  what if I need more seats << the Team plan
  Does the Free plan include support? <<
- |
  Who founded Norvale Textiles? => It was founded by Edith Marlow, a weaver from the north, in 1921.
  When was she born? << Edith Marlow
  Where is the company based now? << Norvale Textiles
  who runs it today << Norvale Textiles
  What about Calder Mills? << Who founded
- |
  How do I reset my router? => Hold the recessed button for ten seconds until the light blinks amber.
  Will that erase my settings? << reset my router
  It didn't work << reset my router
  and the mesh satellite? << How do I reset
  How do I change the wifi password on my router? <<
- |
  What is a Roth account? => A Roth account is a retirement account that you fund with money on which tax was already paid.
  Is there a limit on contributions? << a Roth account
  How is it different from a pension? << a Roth account
  downsides? << a Roth account
  What is an index fund? <<
- |
  Can I bring a dog on the Wexmoor ferry? => Yes, dogs may travel on the outer deck if they are on a lead.
  A cat? << Can I bring + on the Wexmoor ferry
  Do I have to pay for him? << a dog on the Wexmoor ferry
  How long is the crossing? << the Wexmoor ferry
  And on the night train? << Can I bring a dog
- |
  what causes migraines => Common triggers are stress, too little sleep, hormonal changes and some foods.
  how are they treated << migraines
  Which foods? << causes migraines
  are they hereditary? << migraines
  what causes kidney stones <<
- |
  How do I create a bucket in Stratus Storage? => Open the console, choose Buckets, click Create and give it a unique name.
  And with the CLI? << How do I create a bucket in Stratus Storage
  How do I delete one? << a bucket in Stratus Storage
  is there a size limit << a bucket in Stratus Storage
  What are the naming rules? << a bucket in Stratus Storage
  How do I create a virtual server in Stratus Compute? <<
- |
  Tell me about the Battle of Orrin Bridge. => The battle was fought in 1644 between the northern clans and the royal army under General Thane.
  Who won? << the Battle of Orrin Bridge
  What happened to him afterwards? << General Thane
  How many people died? << the Battle of Orrin Bridge
  When was the Treaty of Selby signed? <<
- |
  What is the return period for electronics? => You can return electronics within 14 days of delivery.
  For clothes? << What is the return period
  What if the box is open? << return + electronics
  who pays the postage << return + electronics
  Do you ship to Norway? <<
- |
  How many days of annual leave do full-time staff get? => Full-time staff get 25 days a year, plus public holidays.
  And part-timers? << How many days of annual leave do + get
  Can I carry them over? << days of annual leave
  How about sick leave? << How many days of + do full-time staff get
  Who approves it? << annual leave
  How do I claim travel expenses? <<
- |
  Which vaccines do I need for Kenya? => Yellow fever and hepatitis A are recommended, and typhoid for longer stays.
  What about Peru? << Which vaccines do I need
  How long before the trip should I get them? << vaccines + for Kenya
  Do I need a visa to go there? << Kenya
  Are there side effects? << vaccines + Yellow fever and hepatitis A
- |
  I want to cancel my subscription => Go to Settings, then Billing, and choose Cancel. You keep access until the end of the period.
  Will I get a refund? << cancel my subscription
  can't find that button << cancel my subscription + Settings
  Can I pause it instead? << my subscription
  I want to change my email address <<
- |
  What does error E42 mean on the Brisa dishwasher? => E42 means that the drain pump is blocked.
  How do I fix it? << error E42 + the Brisa dishwasher
  And E17? << What does error + mean on the Brisa dishwasher
  Where is that? << the Brisa dishwasher + the drain pump
  How long is the warranty on the Brisa oven? <<
- |
  Who wrote The Salt Orchard? => The Salt Orchard is a novel by Tomas Verhey, published in 1987.
  What is it about? << The Salt Orchard
  What else did he write? << Tomas Verhey
  was there a film << The Salt Orchard
  Who wrote A Winter in Lisbon? <<
- |
  How does a heat pump work? => It moves heat from the outside air into the house with a refrigerant cycle, much like a fridge in reverse.
  Even in winter? << does a heat pump work
  How much does one cost to install? << a heat pump
  Are there grants? << a heat pump
  How do solar panels work? <<
- |
  Is parking free at the Eastgate clinic? => The first two hours are free. After that it is £2 an hour.
  At night too? << Is parking free at the Eastgate clinic
  What about the Westgate one? << Is parking free + clinic
  Which bus goes there? << the Eastgate clinic
  How do I pay? << parking + at the Eastgate clinic
- |
  What's the difference between stocks and bonds? => A stock is a share in a company, while a bond is a loan to it that pays interest.
  Which is riskier? << stocks and bonds
  How are the latter taxed? << bonds
  Where can I buy them << stocks and bonds
  What is short selling? <<
- |
  How do I apply for a building permit? => Submit the form with a site plan to the county planning office.
  How long does it take? << apply for a building permit
  Is there a fee? << a building permit
  What if it's refused? << a building permit
  Can I do this online? << apply for a building permit
  When is household waste collected in the county? <<
- |
  What is the population of Valdora? => Valdora had about 412,000 inhabitants at the 2021 census.
  And in 1990? << What is the population of Valdora
  What languages are spoken there? << Valdora
  its area? << Valdora
  Why did it grow so fast? << the population of Valdora
- |
  Does the API support pagination? => Yes. Pass a cursor and a limit; each reply holds the next cursor.
  What's the maximum? << the API + pagination + limit
  Show me an example << the API + pagination
  And sorting? << Does the API support
  How do I rotate an API key? <<
- |
  How long should I roast a whole chicken? => About 20 minutes for each 500 g, plus 20 minutes.
  At what temperature? << roast a whole chicken
  And a turkey? << How long should I roast
  How do I know it's done? << roast a whole chicken
  What wine goes with salmon? <<
- |
  What are the symptoms of Lyme disease? => A round red rash, fever, tiredness and aching joints are typical early signs.
  How do you catch it? << Lyme disease
  In dogs? << What are the symptoms of Lyme disease
  Is there a cure? << Lyme disease
  Does the rash itch? << Lyme disease
  Is measles contagious before the rash appears? <<
- |
  my order hasn't arrived => I'm sorry to hear that. Standard delivery takes up to five working days, and you can track the parcel in your account.
  it's been eight already << my order hasn't arrived + working days
  Can I cancel it? << my order
  where do I find the tracking number << my order
  Do you sell gift cards? <<
- |
  When did the Kestrel probe launch? => The Kestrel probe launched on 3 May 2009 on its way to Saturn.
  When did it get there? << the Kestrel probe + Saturn
  What did it discover? << the Kestrel probe
  Is the mission still going? << the Kestrel probe
  How many moons does Jupiter have? <<
- |
  What is the baggage allowance in economy? => One checked bag of 23 kg and one cabin bag.
  Business class? << What is the baggage allowance
  And if mine is heavier? << baggage allowance in economy + checked bag
  Does that apply to children too? << the baggage allowance in economy
  Can I choose my seat when I book? <<
- |
  Explain photosynthesis. => Plants use light to turn water and carbon dioxide into sugar, and give off oxygen.
  Where does it take place? << photosynthesis
  Can you say that more simply? << Explain photosynthesis
  why is it important << photosynthesis
  Explain how volcanoes form. <<
- |
  Which port does the Quill database use by default? => It listens on port 7410.
  How can I change that? << port + the Quill database
  And the admin console? << Which port does + use by default
  Does it support TLS? << the Quill database
  How do I back up a Quill database? <<
- |
  Who is eligible for the housing grant? => Residents under 35 whose household income is below the regional median.
  How much is it? << the housing grant
  Students as well? << eligible for the housing grant
  When is the deadline? << the housing grant
  What documents do I need << the housing grant
  Who is eligible for free school meals? <<
- |
  What is the best time to visit the Azmar Islands? => May and September are warm and dry, and less crowded than summer.
  How do I get there? << the Azmar Islands
  What's the weather like in January? << the Azmar Islands
  Why not summer? << the best time to visit the Azmar Islands
  Thanks! Now, is tap water safe to drink in Morocco? <<
- |
  How do I export my notes from Inkwell? => Open the menu, choose Export, and pick PDF or Markdown.
  All at once? << export my notes from Inkwell
  and import? << How do I + my notes + Inkwell
  Does it work on Android? << export my notes from Inkwell
  Is Inkwell free for students? <<
- |
  What did the court decide in Harlan v. Ostrow? => It held that a landlord may not enter without notice, in an opinion by Justice Penn.
  Was it unanimous? << the court decide in Harlan v. Ostrow
  Who appointed her? << Justice Penn
  Has that been overturned? << Harlan v. Ostrow
  How many judges sit on an appeals panel? <<
- |
  What is the interest rate on the Saver Plus account? => It pays 3.1% a year on balances up to 50,000.
  Above that? << the interest rate on the Saver Plus account + 50,000
  Is it fixed? << the interest rate on the Saver Plus account
  minimum deposit << the Saver Plus account
  And on the junior account? << What is the interest rate
- |
  How often should I water a fiddle-leaf fig? => About once a week, when the top of the soil is dry.
  Less in winter? << How often should I water a fiddle-leaf fig
  Why are its leaves turning brown? << a fiddle-leaf fig
  What about cacti? << How often should I water
  Is it toxic to cats? << a fiddle-leaf fig
- |
  What is two-factor authentication? => It adds a second proof, such as a code from your phone, to your password.
  How do I turn it on? << two-factor authentication
  What if I lose my phone? << two-factor authentication
  Is it mandatory? << two-factor authentication
  What is single sign-on? <<
- |
  Who is the coach of Redmoor United? => Paulo Amaral has coached the club since 2022.
  Who was before him? << the coach of Redmoor United + Paulo Amaral
  Where do they play? << Redmoor United
  How many titles has the team won? << Redmoor United
  Who won the women's marathon in Berlin last year? <<
- |
  Do I have to pay tax on a gift from my parents? => Gifts below the yearly exemption are not taxed. Larger ones must be declared.
  How much is the exemption? << tax on a gift
  What about an inheritance? << Do I have to pay tax on + from my parents
  I mean if they live abroad << pay tax on a gift from my parents
  Which form do I use for that? << tax on a gift + declared
- |
  battery life of the Aero 5 headphones => They play for up to 30 hours with noise cancelling off.
  with it on? << battery life of the Aero 5 headphones + noise cancelling
  charging time << the Aero 5 headphones
  are they waterproof << the Aero 5 headphones
  price of the Terra 2 speaker <<
- |
  Why did the Aldine Empire fall? => Historians point to plague, debt and a war of succession after Emperor Corvin's death.
  When was that? << the Aldine Empire fall
  How did he die? << Emperor Corvin
  What was its capital? << the Aldine Empire
  Tell me more << Why did the Aldine Empire fall
- |
  How do I add a user to a project? => In Project settings, open Members and send an invitation by email.
  And remove one? << How do I + a user + a project
  Which roles can they have? << a user + a project
  Is there a limit? << add a user to a project
  How do I archive a project? <<
- |
  What should I do during an earthquake? => Drop to the floor, take cover under a table and hold on until the shaking stops.
  And afterwards? << What should I do + an earthquake
  What if I'm driving? << What should I do during an earthquake
  Can they be predicted? << an earthquake
  What should go in a wildfire emergency kit? <<
- |
  Is the Lumen 3 lamp dimmable? => Yes, it has five brightness levels.
  The Lumen 2 as well? << Is + lamp dimmable
  What colours does it come in? << the Lumen 3 lamp
  No, I meant from the app << Is the Lumen 3 lamp dimmable
  Where is your nearest store? <<
- |
  What is the dose of ibuprofen for adults? => 200 to 400 mg every six hours, and no more than 1,200 mg a day without a doctor's advice.
  For a ten-year-old? << What is the dose of ibuprofen
  Can I take it with alcohol? << ibuprofen
  and paracetamol << What is the dose of + for adults
  What happens if I take more? << the dose of ibuprofen
- |
  Hi there => Hello! How can I help you today?
  When does the museum open? <<
  I need a copy of my invoice <<
  how do i install the agent on linux <<
- |
  What is a container registry? => Sorry, I do not have that information.
  How do I push an image to one? << a container registry
  pricing << a container registry
  OK, what is a load balancer then? <<
- |
  Which trains go from Ashby to Colne? => The 8:10 and the 14:35 are direct; the others need a change at Derwent.
  How much is the first one? << trains + from Ashby to Colne + 8:10
  And back? << Which trains go from Ashby to Colne
  On Sundays too? << trains go from Ashby to Colne
  Is there a lift at Derwent station? <<
- |
  How is the service charge for my flat calculated? => The building's yearly costs are split by floor area.
  What does it cover? << the service charge for my flat
  Can I dispute it? << the service charge
  Why has it gone up? << the service charge for my flat
  Who do I call about a leaking roof? <<
- |
  What do octopuses eat? => Mostly crabs, shrimp and shellfish, which they hunt at night.
  How long do they live? << octopuses
  And squid? << What do + eat
  How do they catch them? << octopuses + crabs, shrimp and shellfish
  Why do whales migrate? <<
- |
  Should I pay off my mortgage early or invest? => It depends on your rate: paying off is a sure return, and investing is likely higher but uncertain.
  Are there penalties? << pay off my mortgage early
  What if my rate is 6%? << Should I pay off my mortgage early or invest
  What about a car loan? << Should I pay off + early or invest
  How does a credit score affect the rate that a bank offers? <<
- |
  What changed in version 4.2 of Fernlog? => Version 4.2 adds dark mode and drops support for Python 3.8.
  When was it released? << version 4.2 of Fernlog
  And in 4.3? << What changed in version + of Fernlog
  How do I upgrade? << version 4.2 of Fernlog
  Any breaking changes? << version 4.2 of Fernlog
- |
  Wie lange dauert der Versand nach Österreich? => Der Versand dauert drei bis fünf Werktage.
  Und in die Schweiz? << Wie lange dauert der Versand
  Was kostet das? << der Versand nach Österreich
  Wie ändere ich mein Passwort? <<
- |
  ¿A qué hora abre el museo los lunes? => Abre a las diez de la mañana.
  ¿Y los domingos? << A qué hora abre el museo
  ¿Cuánto cuesta la entrada? << el museo
  ¿Dónde puedo alquilar una bicicleta? <<
