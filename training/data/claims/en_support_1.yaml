# Model-written and model-labelled. Invented names and facts.
- question: "What does the Brindle warranty cover?"
  contexts:
    - "The Brindle K4 kettle carries a two-year warranty from the date of purchase. It covers the heating element and the switch, but not limescale damage. Claims require the original receipt. Faulty units are replaced rather than repaired."
    - "The Brindle T2 toaster carries a one-year warranty, which can be extended to three years by registering online."
  claims: |
    + The kettle is protected for 24 months after you buy it.
    - The kettle is protected for 12 months after you buy it.
    + Harm done by limescale falls outside the kettle's warranty.
    - Harm done by limescale falls within the kettle's warranty.
    + If your K4 is defective, they swap it for another one.
    ? If your K4 is defective, they swap it for another one within five days.
    + Good question! You can't claim on the kettle without the original receipt.
    - Good question! You can claim on the kettle without the original receipt.
    + Signing the toaster up online adds two years of cover.
    - Signing the toaster up online adds three years of cover.
    + It covers the heating element and the switch.
    ? It covers the heating element, the cord and the switch.
    + The kettle's standard warranty outlasts the toaster's.
    - The toaster's standard warranty outlasts the kettle's.
- question: "Which Notewren plan should I pick?"
  contexts:
    - |
      | Plan | Monthly price | Users | Storage | SSO |
      |---|---|---|---|---|
      | Solo | $6 | 1 | 10 GB | No |
      | Crew | $24 | up to 8 | 200 GB | No |
      | Firm | $90 | up to 50 | 2 TB | Yes |
    - "All plans start with a 14-day trial. No card is needed for the trial."
  claims: |
    + Crew will set you back $24 each month.
    - Crew will set you back $90 each month.
    + Single sign-on is exclusive to Firm.
    - Single sign-on is exclusive to Crew.
    + Firm accommodates a maximum of fifty people.
    - Firm requires a minimum of fifty people.
    + You can try any tier for two weeks without entering a card.
    - You can try any tier for four weeks without entering a card.
    + Solo: $6 a month, 10 GB of space
    - Solo: $6 a month, 200 GB of space
    + Crew costs four times as much as Solo.
    - Crew costs twice as much as Solo.
    + The top tier comes with 2 TB of storage.
    ? The top tier comes with 2 TB of encrypted storage.
- question: "When is Halloway Books open?"
  contexts:
    - "Halloway Books on Cinder Lane opens 09:00 to 18:00 Monday to Friday, except Thursday, when it stays open until 21:00. Saturday hours are 10:00 to 16:00. The shop is closed on Sundays and public holidays. The upstairs cafe stops serving half an hour before the shop closes. Dogs are welcome on the ground floor only."
  claims: |
    + On Thursdays you can browse until 9 pm.
    - On Fridays you can browse until 9 pm.
    + The doors stay shut on Sundays.
    ? The doors stay shut on Sundays for stocktaking.
    + Saturday trading lasts six hours.
    - Saturday trading lasts eight hours.
    + Cafe service ends 30 minutes ahead of closing time.
    - Cafe service ends 30 minutes after closing time.
    + You can bring your dog, but not upstairs 🐕
    - You can bring your dog, even upstairs 🐕
    + The passage does not mention parking.
    - The passage does not mention dogs.
    + Halloway Books is on Cinder Lane.
    - Halloway Books is on Copper Lane.
- question: "How much annual leave do I get?"
  contexts:
    - "Full-time staff at Ostrava Loom receive 26 days of paid leave a year, rising to 30 after five years of service. Up to five unused days may be carried into the next year and expire on 31 March. Requests must be approved by the line manager, who then notifies payroll. Contractors do not accrue paid leave."
  claims: |
    + Five years with the company earns full-timers four extra days off.
    - Five years with the company earns full-timers six extra days off.
    + You can roll over no more than five days.
    - You can roll over more than five days.
    + Rolled-over days lapse at the end of March.
    - Rolled-over days lapse at the start of March.
    + Your line manager signs off on the request and then tells payroll.
    - Payroll signs off on the request and then tells your line manager.
    + Contractors build up no paid time off.
    ? Interns build up no paid time off.
    + According to the policy, manager approval is mandatory.
    - According to the policy, manager approval is optional.
    + Full-time staff receive 26 days of paid leave a year.
    ? Full-time staff receive 26 days of paid leave a year, plus their birthday.
- question: "What are the rate limits on the Quillgate API?"
  contexts:
    - "Quillgate allows 120 requests per minute per API key. Requests over the limit receive HTTP 429 with a Retry-After header giving the wait in seconds. Calls to /health are not counted. Sandbox keys are limited to 20 requests per minute. To see current usage, run `quill usage --key KEY_ID`. Limits can be raised only for Enterprise accounts."
  claims: |
    + The cap is applied to each key separately.
    - The cap is applied to each IP address, not each key.
    + Go over and the server answers with a 429.
    - Go over and the server answers with a 403.
    + Retry-After tells you how many seconds to hold off.
    - Retry-After tells you how many milliseconds to hold off.
    + Hitting /health doesn't use up your quota.
    ? Hitting /metrics doesn't use up your quota.
    + Run `quill usage --key KEY_ID`.
    ? Run `quill usage --key KEY_ID --json`.
    + In the sandbox you get twenty calls a minute.
    - In the sandbox you get 120 calls a minute.
    + Unless you're on Enterprise, a higher limit isn't available.
    - Even if you're on Enterprise, a higher limit isn't available.
- question: "What fees come with the Marlstone Everyday account?"
  contexts:
    - "The Marlstone Everyday account has a £4 monthly fee, waived in any month in which at least £1,200 is paid in. Cash withdrawals are free in the UK and cost £1.50 abroad. The first replacement card each year is free; further ones cost £7."
    - "The Marlstone Voyager account costs £11 a month and includes travel insurance and free withdrawals worldwide."
  claims: |
    + Deposit £1,200 or more in a month and Everyday costs nothing that month.
    - Deposit £1,000 or more in a month and Everyday costs nothing that month.
    + Everyday customers pay £1.50 to take out cash overseas.
    - Voyager customers pay £1.50 to take out cash overseas.
    + With Everyday, one new card a year is on the house.
    - With Everyday, every new card is on the house.
    + Voyager comes with travel cover, hope that helps!
    ? Voyager comes with phone cover, hope that helps!
    + A year of Voyager adds up to £132.
    - A year of Voyager adds up to £112.
    + Everyday has the lower monthly charge of the two.
    - Everyday has the higher monthly charge of the two.
    + There's no charge for getting cash in the UK.
    ? There's no charge for getting cash in the UK, up to £300 a day.
- question: "Where is my parcel?"
  contexts:
    - '{"tracking": "FX-20931", "carrier": "Fennix Freight", "status": "in transit", "origin": "Leeds", "destination": "Ghent", "weight_kg": 4.9, "signature_required": true, "insured": false, "customs_cleared": true, "delivered_at": null}'
    - "Fennix Freight makes two delivery attempts. After that, parcels are held at the local depot for ten days and then returned to the sender."
  claims: |
    + The package is on its way from Leeds to Ghent.
    - The package is on its way from Ghent to Leeds.
    + Someone will have to sign for it.
    - Nobody will have to sign for it.
    + The shipment is travelling without insurance.
    - The shipment is travelling with insurance.
    + It weighs roughly 5 kg.
    - It weighs roughly 9 kg.
    + It has passed customs but hasn't arrived yet.
    - It has passed customs and has already arrived.
    + The courier will try twice.
    ? The courier will try twice, on consecutive days.
    + Uncollected parcels go back to the sender after ten days at the depot.
    - Uncollected parcels go back to the sender after two days at the depot.
- question: "Does my home policy cover water damage?"
  contexts:
    - "Harbin Mutual home cover pays for sudden leaks from pipes and appliances, subject to a $500 deductible. Gradual seepage is excluded. Flood cover is an optional add-on at $18 a month. No water claim is paid if the home has been empty for more than 60 consecutive days. Damage must be reported within 72 hours of discovery."
  claims: |
    + For a sudden pipe leak, the first $500 comes out of your own pocket.
    - For a sudden pipe leak, the insurer pays at most $500.
    + Slow seepage isn't something they pay for.
    - Slow seepage is something they pay for.
    + Protection against floods costs extra.
    - Protection against floods costs nothing extra.
    + You have three days from noticing the damage to tell them.
    - You have seven days from noticing the damage to tell them.
    + Note: leaving the house vacant for over 60 days in a row rules out a water claim.
    - Note: leaving the house vacant for over 30 days in a row rules out a water claim.
    + Damage must be reported within 72 hours of discovery.
    ? Damage must be reported by phone within 72 hours of discovery.
    + The text says nothing about theft.
    - The text says nothing about floods.
- question: "How can the service agreement be ended?"
  contexts:
    - "Tessaly Design (the Supplier) provides services to Orrin Foods (the Client) for an initial term of 18 months. The Client may terminate on 60 days' written notice. The Supplier may terminate only if an invoice is over 45 days late. On termination, the Supplier shall return all Client data within two weeks. Confidentiality duties survive for three years."
  claims: |
    + The deal first runs for a year and a half.
    - The deal first runs for two and a half years.
    + Orrin Foods can walk away by giving 60 days' notice in writing.
    - Tessaly Design can walk away by giving 60 days' notice in writing.
    + Late payment is the sole ground on which the Supplier can end it.
    - Late payment is one of several grounds on which the Supplier can end it.
    + Tessaly is obliged to hand the data back within 14 days.
    - Tessaly is free to choose whether to hand the data back within 14 days.
    + The duty of secrecy continues after the contract is over.
    - The duty of secrecy stops once the contract is over.
    + The Client may terminate on 60 days' written notice.
    ? The Client may terminate on 60 days' written notice without a penalty.
    + Orrin Foods is the customer of Tessaly Design.
    - Tessaly Design is the customer of Orrin Foods.
- question: "How do I reset my Lumaro router?"
  contexts:
    - "To restore the Lumaro R6 to factory settings, first unplug the network cable, then hold the rear button for ten seconds until the light flashes amber. The restart takes about three minutes. A reset erases the Wi-Fi name and password but keeps the installed firmware. A solid red light means the router has overheated, which causes it to switch off Wi-Fi."
  claims: |
    + Take out the network cable before you press the button.
    - Take out the network cable after you press the button.
    + Keep the button on the back pressed for 10 seconds.
    - Keep the button on the front pressed for 10 seconds.
    + You'll lose your wireless password, though the firmware stays.
    - You'll lose your firmware, though the wireless password stays.
    + Getting too hot makes the router shut down its Wi-Fi.
    - Shutting down its Wi-Fi makes the router get too hot.
    + Short answer: wait for a blinking amber light.
    - Short answer: wait for a blinking green light.
    + It needs around three minutes to come back up.
    ? It needs around three minutes to come back up and beeps when ready.
- question: "What can I book for a work trip?"
  contexts:
    - "Employees of Vantry Labs fly economy, except on flights longer than seven hours, where premium economy is allowed. Hotels are capped at €160 a night, or €230 in London and Zurich. The meal allowance is €55 a day; alcohol is never reimbursed. Receipts go into the Pennywhistle app within 21 days of return. Taxis may be used after 22:00."
  claims: |
    + Premium economy is an option once a flight exceeds seven hours.
    - Premium economy is an option however long the flight is.
    + In Zurich you can spend as much as €230 a night on a room.
    - In Zurich you must spend at least €230 a night on a room.
    + Alcoholic drinks are always at your own expense.
    - Alcoholic drinks are only sometimes at your own expense.
    + You have three weeks after getting back to upload receipts.
    - You have three months after getting back to upload receipts.
    + After 10 pm you're allowed to take a cab.
    - After 10 pm you're required to take a cab.
    + The document states that food is covered at €55 daily.
    ? The document states that food is covered at €55 daily, tips included.
    + Receipts are submitted through Pennywhistle.
    - Receipts are submitted through Ledgerfox.
- question: "Can I cancel my gym membership?"
  contexts:
    - "Ironfern Flex members can cancel at any time with one month's notice. Annual members cannot cancel early unless they move more than 25 km from the club or provide a doctor's note. Memberships may be frozen for up to three months a year at $5 a month. The $35 joining fee is non-refundable. Cancellations are accepted by email or at reception, not by phone."
  claims: |
    + Flex lets you leave whenever you like, given a month's warning.
    - Annual lets you leave whenever you like, given a month's warning.
    + A note from a doctor gets you out of an annual contract early.
    - Nothing gets you out of an annual contract early.
    + Pausing for the full three months costs $15.
    - Pausing for the full three months costs $35.
    + You won't see the sign-up fee again.
    ? You won't see the sign-up fee again, as it pays for your induction.
    + Sorry to hear you're leaving, but calling them won't work for cancelling.
    - Sorry to hear you're leaving, but emailing them won't work for cancelling.
    + Annual members may quit if they relocate over 25 km away.
    - Annual members may quit if they relocate under 25 km away.
- question: "How do I configure Tarnlog?"
  contexts:
    - "Tarnlog reads its settings from /etc/tarnlog/main.toml. Environment variables override the file. The default port is 7410. Compression is off by default; enable it with `compress = true`. Logs rotate at 256 MB and the last six files are kept. Changing the port requires a restart, while all other settings are applied by `tarnlog reload`."
  claims: |
    + When both are set, the environment variable wins over the file.
    - When both are set, the file wins over the environment variable.
    + Out of the box it listens on 7410.
    - Out of the box it listens on 7140.
    + To turn compression on, set `compress = true`.
    - To turn compression on, set `compress = false`.
    + Nothing is compressed until you opt in.
    - Everything is compressed until you opt out.
    + A reload picks up every change apart from the port.
    - A reload picks up every change including the port.
    + It holds on to the six most recent log files.
    - It holds on to the six oldest log files.
    + Logs rotate at 256 MB.
    ? Logs rotate at 256 MB to keep searches fast.
- question: "Who do I contact about a problem?"
  contexts:
    - "At Corvale Energy, billing disputes go to Imogen Pratt, and meter faults to Davor Selnik. The helpline runs from 8 am to 8 pm on weekdays. The gas emergency line is staffed around the clock. Emails are usually answered within two working days. If a complaint is unresolved after eight weeks, customers may take it to the ombudsman free of charge."
  claims: |
    + If you disagree with a bill, Imogen Pratt is your contact.
    - If you disagree with a bill, Davor Selnik is your contact.
    + Davor Selnik deals with broken meters.
    ? Davor Selnik, a senior engineer, deals with broken meters.
    + Someone picks up the gas emergency line day and night.
    - Someone picks up the gas emergency line in the daytime only.
    + Helpline: Mon-Fri, 08:00-20:00
    - Helpline: Mon-Fri, 08:00-18:00
    + An email typically gets a reply in two business days or less.
    ? An email is guaranteed a reply in two business days or less.
    + Going to the ombudsman after eight weeks costs you nothing.
    - Going to the ombudsman after eight weeks costs you a small fee.
- question: "How is the Pellam stroller cleaned and used?"
  contexts:
    - "The Pellam Glide suits children from six months and up to 22 kg. The basket holds 5 kg. Never hang bags from the handle, as this can tip the stroller over. The seat cover is machine washable at 30°C but must not be tumble dried. The rain cover is sold separately."
    - "The Pellam Nest is suitable from birth and includes a rain cover."
  claims: |
    + The Nest can be used with a newborn.
    - The Glide can be used with a newborn.
    + A child riding in the Glide should weigh no more than 22 kg.
    - A child riding in the Glide should weigh no less than 22 kg.
    + Bags on the handle could make it topple.
    ? Bags on the handle could void the warranty.
    + The seat fabric can go in the washer but not the dryer.
    - The seat fabric can go in the dryer but not the washer.
    + I think you'd have to buy the Glide's rain cover on its own.
    - I think you'd have to buy the Nest's rain cover on its own.
    + The basket holds 5 kg.
    - The basket holds 15 kg.
