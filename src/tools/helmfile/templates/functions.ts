const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Functions whose result differs from one run to the next. */
export const VARYING = words(`
  ago bcrypt encryptAES genCA genCAWithKey genPrivateKey genSelfSignedCert genSelfSignedCertWithKey genSignedCert
  genSignedCertWithKey htpasswd now randAlpha randAlphaNum randAscii randBytes randInt randNumeric shuffle uuidv4
`);

/**
 * The words that helmfile may see in a template: Go's keywords, and the functions of Go, Sprig and helmfile that only
 * compute. Nothing here may start a program, read a file or a variable, use the network or evaluate text as a template.
 */
export const COMPUTING = words(`
  block break continue define else end false if nil range template true with
  and eq ge gt html index js le len lt ne not or print printf println slice urlquery
  fromYaml get getOrNil include required setValueAtPath sprigGet toYaml
  date dateInZone dateModify date_in_zone date_modify duration durationRound htmlDate htmlDateInZone mustDateModify
  mustToDate must_date_modify toDate unixEpoch
  abbrev abbrevboth camelcase cat contains hasPrefix hasSuffix indent initials join kebabcase lower nindent nospace
  plural quote repeat replace snakecase sortAlpha split splitList splitn squote substr swapcase title toString
  toStrings trim trimAll trimPrefix trimSuffix trimall trunc untitle upper wrap wrapWith
  add add1 add1f addf atoi biggest ceil div divf float64 floor int int64 max maxf min minf mod mul mulf round seq sub
  subf toDecimal until untilStep
  all any coalesce deepCopy deepEqual default empty fail kindIs kindOf mustDeepCopy ternary typeIs typeIsLike typeOf
  fromJson mustFromJson mustToJson mustToPrettyJson mustToRawJson toJson toPrettyJson toRawJson
  adler32sum b32dec b32enc b64dec b64enc buildCustomCert decryptAES derivePassword sha1sum sha256sum sha512sum
  base clean dir ext isAbs osBase osClean osDir osExt osIsAbs semver semverCompare urlJoin urlParse
  dict dig hasKey keys merge mergeOverwrite mustMerge mustMergeOverwrite omit pick pluck set unset values
  append chunk compact concat first has initial last list mustAppend mustChunk mustCompact mustFirst mustHas
  mustInitial mustLast mustPrepend mustPush mustRest mustReverse mustSlice mustUniq mustWithout prepend push rest
  reverse tuple uniq without
  mustRegexFind mustRegexFindAll mustRegexMatch mustRegexReplaceAll mustRegexReplaceAllLiteral mustRegexSplit
  regexFind regexFindAll regexMatch regexQuoteMeta regexReplaceAll regexReplaceAllLiteral regexSplit
  ${[...VARYING].join(' ')}
`);
