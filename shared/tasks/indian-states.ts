/** The states and union territories, in lower case. */
export const INDIAN_STATES =
  `andaman and nicobar islands, andhra pradesh, arunachal pradesh, assam, bihar, chandigarh, chhattisgarh,
  dadra and nagar haveli and daman and diu, delhi, goa, gujarat, haryana, himachal pradesh, jammu and kashmir, jharkhand,
  karnataka, kerala, ladakh, lakshadweep, madhya pradesh, maharashtra, manipur, meghalaya, mizoram, nagaland, odisha,
  puducherry, punjab, rajasthan, sikkim, tamil nadu, telangana, tripura, uttar pradesh, uttarakhand, west bengal`.split(
    /,\s+/,
  );
