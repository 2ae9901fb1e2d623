import type { BuiltInCategory } from '../../../shared/books/categories.ts';

/**
 * One merchant between semicolons: the name that people know, then its legal names and other spellings. A spelling
 * after `~` is also a person's name or a common word, and counts only when it is the whole name. Billers are added from
 * `shared/banks/billers.ts`. Some chains' names are as OpenStreetMap's name-suggestion-index gives them for India.
 */
export const MERCHANT_LIST: Partial<Record<BuiltInCategory, string>> = {
  groceries: `Swiggy Instamart, Instamart, Swiggy Stores, Swiggy Grocery; Blinkit, Grofers, Blink Commerce;
    Zepto, Kiranakart, Zeptonow, Geddit Convenience, Drogheria Sellers, Commodum Groceries;
    BigBasket, Supermarket Grocery Supplies, Innovative Retail, BB Daily, BB Now, BB Instant;
    DMart, Avenue Supermarts, Avenue Supermart, Avenue E-Commerce; JioMart; Reliance Fresh;
    Reliance Smart, Smart Bazaar, Smart Point; Amazon Fresh, Amazon Pay Grocery, Amazon Grocery;
    Flipkart Minutes, Flipkart Grocery; More Retail, More Supermarket, More Megastore, More Hypermarket, ~More;
    Spencer's, Spencer Retail; Nature's Basket; Star Bazaar, Trent Hypermarket; Big Bazaar, Future Retail;
    Spar, Max Hypermarket; Lulu Hypermarket; Metro Cash & Carry, Metro Cash and Carry, Metro Wholesale; Ratnadeep;
    ~Nilgiris; Namdhari's; Vijetha Supermarket; Heritage Fresh; Modern Bazaar; Easyday; 24Seven; Dunzo;
    Licious, Delightful Gourmet; FreshToHome; TenderCuts; Country Delight, Beejapuri Dairy; Milkbasket; Akshayakalpa;
    ~Amul, Amul Parlour; Mother Dairy; ~Aavin; Milma; ~Patanjali, Patanjali Ayurved; Otipy; Apna Mart; DealShare;
    Walmart; Costco; Tesco; Whole Foods; Trader Joe's; Kroger; Safeway; Sainsbury's; Aldi; Lidl; Carrefour; 7-Eleven;
    Margin Free Market; HOPCOMS; Arambagh Foodmart; Maveli Store`,
  dining: `Swiggy, Bundl; Zomato, Eternal Limited, Eternal Ltd, ~Eternal; Uber Eats; EatSure, Rebel Foods, Faasos;
    EatClub, Box8; FreshMenu; EatFit, Curefoods; Dineout; EazyDiner; Magicpin; HungerBox; SmartQ;
    Domino's, Jubilant FoodWorks, Jubilant Food; Pizza Hut; La Pino'z; Oven Story; Mojo Pizza; Papa John's;
    McDonald's, Hardcastle Restaurants, Connaught Plaza Restaurants, McDelivery, Mc Donald;
    Burger King, Restaurant Brands Asia; KFC; Devyani International; Sapphire Foods; Subway; Taco Bell; Wendy's; Popeyes;
    Starbucks, Tata Starbucks; Cafe Coffee Day, Coffee Day, CCD; Third Wave Coffee, Heisetasse; Blue Tokai, Muhavra;
    Costa Coffee; ~Barista; Tim Hortons; Chaayos, Sunshine Teahouse; Chai Point, Mountain Trail Foods; Dunkin;
    Krispy Kreme; Mad Over Donuts; Baskin Robbins; Naturals Ice Cream, Natural Ice Cream; Keventers; Corner House;
    Belgian Waffle; Theobroma; Monginis; Haldiram's, Haldiram; Bikanervala; Barbeque Nation; Absolute Barbecues;
    Saravana Bhavan, Saravanaa Bhavan; Adyar Ananda Bhavan, A2B; Sagar Ratna; Rameshwaram Cafe; Meghana Foods;
    Paradise Biryani, Paradise Food; Behrouz; Biryani By Kilo; Biryani Blues; Wow Momo; Mainland China;
    California Burrito; ~Truffles; ~Social, Impresario; ~Toit; Nando's; Chili's; Burger Singh; Jumboking; DoorDash;
    Deliveroo; Chipotle;
    Just Bake; Mio Amore; Millie's Cookies; Bhartiya Jalpan; Brik Oven; PizzaExpress; Polar Bear;
    Au Bon Pain; Beijing Bites; KaatiZone; Pret A Manger; Smokin' Joe's; Wok to Walk; Bevco; TASMAC`,
  transport: `Uber, UberRides; ~Ola, Ola Cabs, ANI Technologies, Ola Money, Ola Financial; Rapido, Roppen; Namma Yatri;
    BluSmart; Meru Cabs; inDrive; Yulu; Quick Ride; Chalo; Cityflo; Shuttl; ~Porter; Lyft;
    Indian Oil, IOCL, IOC; Bharat Petroleum, BPCL; Hindustan Petroleum, HPCL, HP Pay; Shell; Nayara Energy; Jio-bp, Reliance BP;
    FASTag, NETC, IHMCL, NHAI; Park Plus, Parviom; Delhi Metro, DMRC; Namma Metro, BMRCL, BMRC, Bangalore Metro;
    Mumbai Metro, MMRDA, MMMOCL; Chennai Metro, CMRL; Hyderabad Metro, L&T Metro; Kochi Metro; Pune Metro, Maha Metro;
    BMTC; PMPML; UTS, IRCTC UTS; Ather Energy; Ola Electric; Tata Power EZ Charge; Statiq; GoMechanic; Parivahan;
    Maruti Suzuki; Royal Enfield; Apollo Tyres; ~MRF, MRF Tyres`,
  travel: `IRCTC, Indian Railway Catering; Indian Railways; MakeMyTrip, MMT India; Goibibo, Ibibo; Cleartrip; ~Yatra, Yatra Online, Yatra.com;
    EaseMyTrip, Easy Trip Planners; Ixigo, Le Travenues; ConfirmTkt; RailYatri; redBus; AbhiBus; Zingbus; IntrCity;
    IndiGo, InterGlobe Aviation, GoIndigo; Air India Express; Air India; Vistara, Tata SIA; SpiceJet; Akasa Air, SNV Aviation;
    AirAsia; Emirates; Qatar Airways; Etihad; Lufthansa; Singapore Airlines; British Airways; OYO, Oravel; Airbnb;
    Booking.com; Agoda; Expedia; Treebo; FabHotels; Zostel; Taj Hotels, Indian Hotels, IHCL; Marriott; Hyatt; ~Hilton; Radisson;
    Novotel; ITC Hotels; Oberoi Hotels; Lemon Tree; Club Mahindra, Mahindra Holidays; Thomas Cook; SOTC; Veena World;
    Zoomcar; VFS Global; Passport Seva; Klook; Thrillophilia; KSRTC; MSRTC; APSRTC; TSRTC, TGSRTC; GSRTC; UPSRTC;
    The Leela`,
  shopping: `Amazon, AMZN, Amazon Pay, Amazon Seller Services; Flipkart, FKRT, Instakart, Ekart; Myntra; Ajio; Meesho, Fashnear;
    Snapdeal; Shopsy; Tata CLiQ, Tata Unistore; Tata Neu, Tata Digital; Nykaa, FSN E-Commerce; Purplle; FirstCry, Brainbees;
    Hopscotch; Croma, Infiniti Retail; Reliance Digital; Reliance Retail; Reliance Trends, ~Trends; Vijay Sales;
    Poorvika; Sangeetha Mobiles; Apple Store, Apple India; Samsung; Xiaomi; OnePlus; ~boAt, Imagine Marketing; ~Dell; Lenovo;
    IKEA; Pepperfry; Urban Ladder; Wakefit; Asian Paints; Indigo Paints; Home Centre; Decathlon; ~Lifestyle, Lifestyle International; Shoppers Stop;
    Westside; Zudio; ~Trent; Pantaloons; Aditya Birla Fashion, ABFRL; Max Fashion, Max Retail; H&M, Hennes & Mauritz, H & M, Hennes;
    ~Zara, Inditex; Uniqlo; Marks & Spencer, Marks and Spencer; Fabindia; ~Biba; Manyavar, Vedant Fashions;
    ~Raymond, Raymond Shop; Allen Solly; Van Heusen; Peter England; Louis Philippe; ~Levi's; ~Jockey; Nike; Adidas; Puma;
    Skechers; Crocs; ~Bata; Metro Shoes, Metro Brands; ~Woodland; Bewakoof; Souled Store; Snitch; Zivame;
    ~Titan, Titan Company, World of Titan; ~Tanishq; CaratLane; BlueStone; Kalyan Jewellers; Malabar Gold; Joyalukkas;
    Vishal Mega Mart; V-Mart; Miniso; Mr DIY; Hamleys; Crossword; Sapna Book House; Pothys; Saravana Stores; Chennai Silks;
    Heads Up For Tails; Supertails; eBay; Etsy; AliExpress; Best Buy; ~Target;
    William Penn; Khadim; Hidesign; Jos Alukkas; Fastrack; Just Watches; Blackberrys; Forever New;
    Ramraj Cotton; Higginbotham's; American Tourister`,
  subscriptions: `Netflix; Amazon Prime, Prime Video, AMZN Prime; JioHotstar, Hotstar, Disney Hotstar, Novi Digital, JioCinema, JioStar;
    SonyLIV, Culver Max; ZEE5; Sun NXT; Hoichoi; Crunchyroll; MUBI; Discovery Plus; FanCode; Spotify; JioSaavn, Saavn; Gaana;
    YouTube, Google YouTube; Google One, Google Storage; Google Play, Play Store; Google Workspace, Google GSuite; Google Cloud;
    ~Apple, Apple.com, Apple Services, Apple Media Services, Apple Music, iTunes, iCloud; Microsoft, MSFT; Adobe; Canva;
    Dropbox; ~Notion; ~Zoom, Zoom.us; LinkedIn; OpenAI, ChatGPT; Anthropic, Claude.ai; GitHub; JetBrains; Grammarly; 1Password;
    AWS, Amazon Web Services, Amazon Internet Services; DigitalOcean; GoDaddy; Hostinger; Audible; Kindle, Amazon Kindle; Storytel;
    Kuku FM; Pocket FM; Swiggy One; Zomato Gold; Times Prime; The Hindu, THG Publishing; Economic Times, ET Prime; The Ken;
    Truecaller; Tinder; Bumble; Patreon; Substack; NordVPN; Hulu`,
  entertainment: `BookMyShow, Bigtree; PVR INOX, PVR, INOX; Cinepolis; Miraj Cinemas; Carnival Cinemas; ~District, Orbgen;
    Paytm Insider, Wasteland Entertainment; TicketNew; Wonderla; Imagicaa; Timezone; Smaaash; Fun City;
    ~Steam, Steam Games, Steampowered; PlayStation; Xbox; Nintendo; Epic Games; Dream11, Sporta Technologies; Playo`,
  health: `Apollo Pharmacy, Apollo Pharmacies, Apollo 24x7, Apollo 247, Apollo HealthCo, ~Apollo; Apollo Hospitals, Apollo Hospital, Apollo Clinic;
    MedPlus, Optival; PharmEasy, Axelia; Tata 1mg, 1mg; Netmeds; Truemeds; Wellness Forever; Frank Ross; Jan Aushadhi; Practo;
    MediBuddy; HealthKart; Fortis; Max Healthcare, Max Hospital; Manipal Hospital, Manipal Hospitals, Manipal Health;
    Narayana Health, Narayana Hrudayalaya; Medanta; Aster DM; Cloudnine; AIIMS; Dr Lal PathLabs, Lal PathLabs; Thyrocare;
    Metropolis; Agilus, SRL Diagnostics; Healthians; Redcliffe; Orange Health; Clove Dental; Lenskart; Titan Eye; Walgreens;
    Davaindia`,
  personal: `Cult.fit, Curefit; Gold's Gym; Anytime Fitness; HealthifyMe; Fitpass; Urban Company, UrbanClap; Lakme; VLCC;
    ~Naturals, Naturals Salon; Green Trends; Jawed Habib; Toni & Guy; Enrich Salon; Looks Salon; Bodycraft; Kaya Clinic; Yes Madam;
    Mamaearth, Honasa; Health & Glow, Health and Glow; Body Shop; Sephora; Tumbledry; UClean;
    Talwalkars; NewU`,
  education: `BYJU'S, Think & Learn, Think and Learn; Unacademy, Sorting Hat; Vedantu; Physics Wallah; upGrad; Simplilearn;
    Great Learning; Scaler; Coursera; Udemy; Duolingo; Cuemath; Aakash Educational, Aakash Institute; Allen Career; FIITJEE;
    Kumon; Kidzee; EuroKids; Kendriya Vidyalaya; IGNOU; CBSE; ICAI; British Council; National Testing Agency;
    Maple Bear`,
  rent: `NoBroker; NestAway; MyGate, Vivish; ApnaComplex; Stanza Living; Zolo, Zolostays; Colive; Housing.com; RedGirraffe;
    CRED Rent, CRED RentPay; Rentomojo; Furlenco; Livspace`,
  utilities: `Indane, Indane Gas; HP Gas, HPCL LPG; Bharat Gas, BPCL LPG; BEST, BEST Undertaking, BEST Electricity;
    MSEDCL, Maharashtra State Electricity; TNEB, Tamil Nadu Generation, Tamil Nadu Electricity; KSEB, Kerala State Electricity; DrinkPrime; Livpure`,
  phone: `Airtel, Bharti Hexacom; Jio, MyJio, Jio Prepaid, Jio Postpaid, Jio Recharge, Jio Mobility, Jio Platforms;
    Vi, Idea Cellular, Vi Prepaid, Vi Postpaid, Vi Recharge; BSNL, Bharat Sanchar Nigam; ACT Fibernet, Atria Convergence, ACTCorp;
    YOU Broadband; GTPL; Den Networks`,
  insurance: `LIC, LICI; Policybazaar; Acko; Go Digit, Digit Insurance; Tata AIG; ICICI Prudential, ICICI Prudential Life, ICICI Pru Life;
    Max Life, Axis Max Life; HDFC Life, HDFC Standard Life, HDFCSLIC; Kotak Life, Kotak Mahindra Life; PNB MetLife; SBI General; Reliance General; ManipalCigna;
    Aditya Birla Health; Aditya Birla Sun Life Insurance; United India Insurance; Oriental Insurance; National Insurance;
    IFFCO Tokio; Royal Sundaram; Postal Life Insurance; PMJJBY; PMSBY`,
  loans: `Bajaj Finance, Bajaj Fin, BFL; Bajaj Housing; HDB Financial, HDBFS; HDFC Home Loan, HDFC Ltd, HDFC Limited, Housing Development Finance;
    LIC Housing Finance, LIC Housing, LICHFL; PNB Housing; Can Fin Homes; Aavas; Home Credit; TVS Credit; Hero FinCorp;
    Mahindra Finance, Mahindra & Mahindra Financial; Shriram Finance; Cholamandalam, Chola Finance; L&T Finance; Sundaram Finance;
    Aditya Birla Finance, Aditya Birla Capital; Kotak Prime, Kotak Mahindra Prime; Poonawalla Fincorp; Manappuram; IIFL Finance; Piramal Finance;
    Credila, HDFC Credila; Avanse; DMI Finance; KreditBee, KrazyBee; Moneyview, Whizdm; Fibe, EarlySalary; Navi Finserv; LazyPay;
    Simpl, GetSimpl; ZestMoney; Axio, Capital Float`,
  investments: `Zerodha; Groww, Nextbillion, Billionbrains; Upstox, RKSV; Angel One, Angel Broking; 5paisa; ~Dhan, Raise Securities, Moneylicious;
    Kuvera; Paytm Money; ET Money; INDmoney; Scripbox; smallcase; FundsIndia; ICICI Direct, ICICI Securities; HDFC Securities;
    Kotak Securities; Sharekhan; Motilal Oswal; Wint Wealth; Stable Money;
    Indian Clearing Corporation, Indian Clearing, ICCL, BSE Star MF, BSE Limited, BSE Ltd; NSE Clearing, NSCCL, MFSS;
    CAMS, Computer Age Management; KFintech, KFin; MF Utilities; PPFAS Mutual Fund, PPFAS, Parag Parikh;
    SBI Mutual Fund, SBI MF, SBI Funds; HDFC Mutual Fund, HDFC MF, HDFC AMC; Axis Mutual Fund, Axis MF; UTI Mutual Fund, UTI MF;
    ICICI Prudential Mutual Fund, ICICI Prudential MF, ICICI Pru MF, ICICI Prudential AMC, ICICI Prudential Asset, IPRU MF;
    Kotak Mutual Fund, Kotak MF; Nippon India Mutual Fund, Nippon India, Nippon Ind, Nippon MF; Mirae Asset; DSP Mutual Fund, DSP MF; Quant Mutual Fund, Quant MF;
    Tata Mutual Fund, Tata MF; Aditya Birla Sun Life Mutual Fund, Aditya Birla Sun Life MF, ABSL MF, Birla MF; Franklin Templeton; Canara Robeco;
    NPS, NPS Trust, National Pension; Atal Pension Yojana, APY; EPFO; RBI Retail Direct; Digital Gold; SafeGold; MMTC-PAMP; Augmont;
    ~Jar; CoinDCX; CoinSwitch; WazirX`,
  gifts: `GiveIndia; Ketto; Milaap; ImpactGuru; Akshaya Patra; UNICEF; Goonj; HelpAge; PM CARES; ISKCON; Isha Foundation;
    Tirumala Tirupati Devasthanams, TTD; Ferns N Petals, FNP; FlowerAura; Archies`,
  tax: 'Income Tax, CBDT, ITDTAX, ITD, TIN 2.0, OLTAS, Advance Tax, Self Assessment Tax; GSTN; BBMP; GHMC; ClearTax',
  'card-bill': `CRED, CRED Club, Dreamplug; CheQ Digital; SBI Card, SBI Cards; American Express, Amex, AEBC; OneCard, FPL Technologies;
    BOBCARD`,
  other: 'India Post; Blue Dart; DTDC; Delhivery; Google, Google India, Google Asia',
};

/** These pass money on, so they name a payment only when nothing else does. */
export const GATEWAY_LIST = `Razorpay, Razorpay Software, Razorpay Payments, RAZ, RZP, RAZP, RSP; PayU, PayU Payments, PayUmoney, PYU;
  BillDesk, IndiaIdeas, BDSK; Paytm, PTM, One97, One97 Communications, Paytm Payments Services; CCAvenue, CCA, Infibeam Avenues;
  Cashfree, Cashfree Payments, CSH; PhonePe, PhonePe Merchant, PHP; Google Pay, GPay, Google India Digital, Google India Digital Services;
  BharatPe, BharatPe Merchant, Resilient Innovations; MobiKwik, One MobiKwik; Freecharge; Juspay; Easebuzz; Instamojo; Pine Labs;
  Mswipe, MSW; Ezetap; Worldline, TechProcess; Euronet, EuronetGPay; SBIePay; PayZapp; SmartBuy; PayPal; Stripe; Paddle.net`;
