# Model-written and model-labelled. Invented names and facts.
- question: "Which vacuum is better for a large flat?"
  contexts:
    - |
      | Model | Runtime | Weight | Bin | HEPA filter | Price |
      |---|---|---|---|---|---|
      | Dravo Lite | 30 min | 1.9 kg | 0.4 L | No | $149 |
      | Dravo Home | 60 min | 2.6 kg | 0.7 L | Yes | $259 |
      | Dravo Pet | 45 min | 3.1 kg | 0.9 L | Yes | $299 |
    - "All Dravo models charge fully in four hours and must not be used on wet floors."
  claims: |
    + The Home goes for an hour on one charge.
    - The Pet goes for an hour on one charge.
    + The priciest model is also the heaviest.
    - The priciest model is also the lightest.
    + Two of the three have HEPA filtration.
    - All of the three have HEPA filtration.
    + The Lite weighs under 2 kg and costs about $150.
    - The Lite weighs under 2 kg and costs about $250.
    + None of them is meant for wet surfaces.
    ? None of them is meant for thick rugs.
    + The Pet holds the most dirt.
    - The Home holds the most dirt.
    + A full charge takes four hours.
    ? A full charge takes four hours on the included wall dock.
- question: "Can I work remotely?"
  contexts:
    - "After passing probation, Alderquay employees may work from home up to three days a week. Everyone attends the office on Wednesdays. Working from abroad is limited to 20 days a year and needs approval from both HR and the department head. The company gives a one-time €400 equipment grant but does not pay for home internet. Reception staff are not eligible."
  claims: |
    + Home working starts only once probation is behind you.
    - Home working starts while probation is still under way.
    + Wednesday is an in-person day for all staff.
    - Wednesday is an in-person day for managers only.
    + To work overseas you need a yes from HR and your department head.
    - To work overseas you need a yes from either HR or your department head, not both.
    + The €400 for equipment is paid just once.
    - The €400 for equipment is paid every year.
    + Broadband is on you.
    - Broadband is on the company.
    + Based on the context, receptionists can't take part.
    ? Based on the context, lab technicians can't take part.
    + Employees may work from home up to three days a week.
    - Employees must work from home at least three days a week.
- question: "How do I authenticate with the Corvid API?"
  contexts:
    - "Send the access token in the Authorization header as a Bearer token. Tokens in the query string are rejected. Access tokens last 60 minutes; refresh tokens last 30 days and can be used once. Only admins can create client secrets, which are shown a single time. An expired token returns 401, and a missing scope returns 403. Sign in from the CLI with `corvid login --device`."
  claims: |
    + An access token is good for an hour.
    - A refresh token is good for an hour.
    + Putting the token in the URL's query won't work.
    - Putting the token in the URL's query will also work.
    + Each refresh token is single-use.
    - Each refresh token is reusable.
    + You'll get 403 when the token lacks a scope.
    - You'll get 401 when the token lacks a scope.
    + Non-admins are unable to generate client secrets.
    - Non-admins are able to generate client secrets.
    + Use `corvid login --device`.
    ? Use `corvid login --device --region eu`.
    + The docs say nothing about pagination.
    - The docs say nothing about token expiry.
- question: "Can I repay my loan early?"
  contexts:
    - "Bramwell Credit lends between $3,000 and $25,000 over one to five years at a fixed rate. Borrowers may overpay up to 10% of the balance each year without charge; a 2% fee applies to anything above that. Overpayments shorten the term and leave the monthly instalment unchanged. A missed payment costs $20. Applicants must be at least 21. No guarantor is needed."
  claims: |
    + The longest term on offer is 60 months.
    - The longest term on offer is 72 months.
    + Paying off an extra tenth of the balance a year is free.
    - Paying off an extra fifth of the balance a year is free.
    + Overpaying gets you finished sooner.
    - Overpaying gets you a lower monthly instalment.
    + A 21-year-old meets the age requirement.
    - A 20-year-old meets the age requirement.
    + You can borrow without anyone guaranteeing the loan.
    ? You can borrow without anyone checking your credit.
    + In short, skipping an instalment means a $20 charge.
    ? In short, skipping an instalment means a $20 charge and a warning letter.
    + The interest rate stays the same throughout.
    - The interest rate moves with the market throughout.
- question: "What does the hotel offer?"
  contexts:
    - '{"name": "The Saltmarsh Inn", "city": "Porthleven", "stars": 3, "check_in": "15:00", "check_out": "11:00", "wifi": "free", "pool": false, "pets_allowed": true, "breakfast_included": false, "airport_shuttle": null, "parking": {"on_site": true, "valet": false}}'
    - "Bookings can be cancelled free until 48 hours before arrival. Later cancellations are charged the first night."
  claims: |
    + Rooms are ready from 3 pm.
    - Rooms are ready from 11 am.
    + Animals are welcome, but there's no swimming pool.
    - Animals are welcome, and there's a swimming pool.
    + Guests can park at the property.
    ? Guests can park at the property for free.
    + The inn offers free Wi-Fi.
    ? The inn offers an airport shuttle.
    + Breakfast isn't part of the rate.
    - Breakfast is part of the rate.
    + Cancel the day before and you pay for one night.
    - Cancel the day before and you pay for the whole stay, however long.
    + It is a three-star place in Porthleven.
    - It is a four-star place in Porthleven.
- question: "Why was my order delayed?"
  contexts:
    - "Hello Mr Okonde, your Tilbury sofa was due on 6 May, but a strike at the port held up the fabric, so production started late. The new delivery date is 20 May. The matching footstool has already shipped. We have refunded your £45 delivery charge. You may still cancel the sofa at no cost. Kind regards, Salma, Oakhurst Living."
  claims: |
    + The sofa is coming two weeks later than planned.
    - The sofa is coming three weeks later than planned.
    + Industrial action at the port delayed the fabric.
    - The delayed fabric led to industrial action at the port.
    + The footstool has been sent out.
    ? The footstool has been signed for.
    + Oakhurst Living gave back the £45 paid for delivery.
    ? Oakhurst Living gave back the £45 paid for delivery and added a voucher.
    + Salma wrote to Mr Okonde about the hold-up.
    - Mr Okonde wrote this note to Salma about the hold-up.
    + I'm sorry about the wait; backing out of the sofa order is still free.
    - I'm sorry about the wait; backing out of the sofa order is no longer free.
- question: "What does the dental plan pay?"
  contexts:
    - "Verity Dental pays 100% of check-ups, twice a year, 80% of fillings and 50% of crowns. The annual maximum is $1,500 per person. Crowns have a 12-month waiting period; other treatments have none. Braces are covered only for children under 18. Whitening is not covered. Members can visit any licensed dentist, and no referral is required."
  claims: |
    + The plan picks up half the bill for a crown.
    - The plan picks up half the bill for a filling.
    + Your share of a filling is 20%.
    - Your share of a filling is 80%.
    + You have to wait a year before claiming for a crown.
    - You have to wait a year before claiming for any treatment.
    + Adults get no cover for braces.
    - Adults get full cover for braces.
    + Payouts top out at $1,500 a year for each person.
    - Payouts top out at $1,500 a year for the whole family combined.
    + Whitening is not covered.
    ? Implants are not covered.
    + Sure! Any dentist with a licence will do.
    - Sure! Only dentists on Verity's own list will do.
- question: "Who owns the work under the freelance contract?"
  contexts:
    - "Illustrator Yara Montclair keeps the copyright until Pinecrest Press has paid in full, when it passes to Pinecrest. The fee is €6,000: 30% on signing and the rest on delivery. Two rounds of revisions are included, and each further round costs €250. Yara may show the work in her portfolio after publication. Disputes go to mediation before any court action. Irish law governs."
  claims: |
    + Full payment moves the copyright from Yara to Pinecrest.
    - Full payment moves the copyright from Pinecrest to Yara.
    + €1,800 is payable upfront at signature.
    - €3,000 is payable upfront at signature.
    + A third set of changes is billed at €250.
    - A second set of changes is billed at €250.
    + She can put the pictures in her portfolio once they're published.
    ? She can sell the pictures as prints once they're published.
    + The parties have to try mediation ahead of suing.
    - The parties have to try suing ahead of mediation.
    + Governing law: Ireland
    - Governing law: Scotland
    + Most of the fee is paid when the work is handed over.
    - Most of the fee is paid when the contract is signed.
- question: "How do backups work in Stashwell?"
  contexts:
    - "Stashwell takes an incremental backup every six hours and a full backup each Sunday at 02:00 UTC. Backups are kept for 35 days and stored in a different region from the database. A restore always creates a new instance and never overwrites the existing one. Start one with `stash restore --from SNAPSHOT`. Free-tier databases are not backed up."
  claims: |
    + Incrementals run four times a day.
    - Incrementals run six times a day.
    + A complete copy is made weekly.
    - A complete copy is made nightly.
    + They are retained for five weeks.
    - They are retained for five months.
    + Restoring leaves your current instance in place.
    - Restoring writes over your current instance.
    + The copies live outside the database's own region.
    ? The copies live outside the database's own region for legal reasons.
    + `stash restore --from SNAPSHOT` starts a restore.
    - `stash restore --from SNAPSHOT` cancels a restore.
    + Heads up: on the free tier you get no backups.
    - Heads up: on the free tier you get weekly backups.
- question: "How does the loyalty scheme work?"
  contexts:
    - "Marrow & Finch Rewards members earn two points per £1 spent, except on gift cards. Every 500 points can be swapped for a £5 voucher. Points expire after 18 months without a purchase. Gold status, reached by spending £800 in a calendar year, brings free delivery. Joining is free. Points cannot be transferred between members."
  claims: |
    + Spending £50 on eligible goods earns 100 points.
    - Spending £50 on eligible goods earns 50 points.
    + Buying a gift card gets you no points.
    - Buying a gift card gets you double points.
    + Go a year and a half without buying anything and your points vanish.
    - Go half a year without buying anything and your points vanish.
    + Gold members don't pay for delivery.
    ? Gold members don't pay for returns.
    + You can't pass your points to another member.
    - You can pass your points to another member.
    + Signing up costs nothing 🎉
    ? Signing up costs nothing and takes a minute 🎉
    + Every 500 points can be swapped for a £5 voucher.
    - Every 500 points can be swapped for a £50 voucher.
- question: "What luggage can I take?"
  contexts:
    - "Aerolune Light fares include one under-seat bag only. Classic fares add a cabin bag of up to 8 kg and one checked bag of up to 23 kg. Extra checked bags cost €35 online or €60 at the airport. Power banks must travel in the cabin. Pushchairs are carried free on all fares. Bag drop closes 40 minutes before departure."
  claims: |
    + A hold bag comes with the Classic fare.
    - A hold bag comes with the Light fare.
    + Adding a bag online saves €25 against the airport price.
    - Adding a bag online saves €35 against the airport price.
    + Power banks aren't permitted in the hold.
    - Power banks aren't permitted in the cabin.
    + Whatever your ticket, a pushchair flies at no charge.
    ? Whatever your ticket, a car seat flies at no charge.
    + From what I can see, a Classic cabin bag can't exceed 8 kg.
    - From what I can see, a Classic cabin bag can't exceed 10 kg.
    + Bag drop closes 40 minutes before departure.
    - Bag drop opens 40 minutes before departure.
- question: "How do I install the Heliot thermostat?"
  contexts:
    - "Switch off the power at the breaker before removing the old thermostat. Mount the Heliot about 1.5 m above the floor on an inside wall, away from direct sunlight, which causes readings that are too high. It works with gas and oil boilers but not electric baseboard heaters. Only 2.4 GHz Wi-Fi is supported. Professional installation is recommended but not required."
  claims: |
    + Cut the electricity, then take the old unit off.
    - Take the old unit off, then cut the electricity.
    + Sunshine on the device makes it overestimate the temperature.
    - Sunshine on the device makes it underestimate the temperature.
    + It is compatible with oil boilers.
    ? It is compatible with heat pumps.
    + A 5 GHz network won't do.
    - A 2.4 GHz network won't do.
    + Hiring an installer is advised.
    - Hiring an installer is compulsory.
    + Place it roughly 150 cm up an interior wall.
    - Place it roughly 150 cm up an exterior wall.
- question: "When is the recycling centre open?"
  contexts:
    - |
      | Day | Opens | Closes | Vans allowed |
      |---|---|---|---|
      | Monday | closed | closed | - |
      | Tuesday to Friday | 08:00 | 17:00 | yes |
      | Saturday | 08:00 | 19:00 | no |
      | Sunday | 10:00 | 14:00 | no |
    - "Last entry to the Thornby centre is 15 minutes before closing. Bring proof of address. Paint is accepted; tyres are not."
  claims: |
    + The centre opens six days out of seven.
    - The centre opens five days out of seven.
    + Vans are barred at weekends.
    - Vans are barred on Fridays.
    + On Sunday you need to be in by 1:45 pm.
    - On Saturday you need to be in by 1:45 pm.
    + Saturday has the longest hours.
    - Sunday has the longest hours.
    + They'll take paint but refuse tyres.
    - They'll take tyres but refuse paint.
    + Tip: take something that shows where you live.
    ? Tip: take something that shows you own the vehicle.
- question: "How do international transfers work?"
  contexts:
    - "Sendary charges 0.6% per transfer, with a minimum fee of $2. Transfers in euros arrive the same day if sent before 15:00; other currencies take up to three working days. Unverified customers can send $1,000 a month, verified customers $50,000. The exchange rate is locked for 24 hours. A transfer can be cancelled until the money has been converted. The recipient's bank may add its own charges."
  claims: |
    + Sending $1,000 costs $6 in Sendary fees.
    - Sending $1,000 costs $60 in Sendary fees.
    + The fee is never below $2.
    - The fee is never above $2.
    + Euros sent before 3 pm land that very day.
    - Euros sent before 3 pm land the following day.
    + Getting verified lifts your monthly ceiling to $50,000.
    ? Getting verified with a passport lifts your monthly ceiling to $50,000.
    + After conversion it's too late to call the payment off.
    - After conversion there's still time to call the payment off.
    + The receiving bank might charge something too.
    - The receiving bank is not allowed to charge anything.
    + As per the passage, your rate holds for a day.
    - As per the passage, your rate holds for a week.
- question: "What happens if I am off sick?"
  contexts:
    - "Tell your supervisor by phone before 09:30 on the first day of sickness; text messages are not accepted. A doctor's certificate is needed for absences longer than five days. Garnet Rail pays full salary for the first 12 weeks and half salary for the next 12. If you fall ill on holiday, those days are restored to your leave balance. A return-to-work meeting follows every absence."
  claims: |
    + You have to ring in rather than text.
    - You have to text rather than ring in.
    + Being off for a week and a half calls for a medical certificate.
    - Being off for a day and a half calls for a medical certificate.
    + Sick pay runs for 24 weeks altogether.
    - Sick pay runs at full salary for 24 weeks altogether.
    + Holiday spoiled by illness is given back.
    - Holiday spoiled by illness is lost.
    + However short the absence, there's a meeting when you come back.
    ? However short the absence, there's a meeting with a nurse when you come back.
    + The passage does not cover bereavement leave.
    - The passage does not cover sick pay.
    + Your supervisor needs to know by half past nine on day one.
    - Your supervisor needs to know by half past ten on day one.
