<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader>
    <fileDesc>
      <titleStmt><title level="a" type="main">Green ports</title></titleStmt>
      <publicationStmt><date>May 7-11, 2020</date></publicationStmt>
      <sourceDesc><biblStruct>
        <analytic>
          <author>
            <persName><forename type="first">Jane</forename><forename type="middle">R</forename><surname>Doe</surname></persName>
            <idno type="ORCID">0000-0002-1825-0097</idno>
            <affiliation><orgName type="department">Biology</orgName><orgName type="institution">Test University</orgName></affiliation>
          </author>
          <author><persName><forename>Karl</forename><surname>Röe</surname></persName></author>
          <author><affiliation><orgName type="institution">Nobody's Institute</orgName></affiliation></author>
        </analytic>
        <monogr><title level="j">J Test</title><imprint><biblScope unit="volume">252</biblScope></imprint></monogr>
        <idno type="DOI">10.1000/AB</idno>
      </biblStruct></sourceDesc>
    </fileDesc>
    <profileDesc><abstract><p>Ports can be clean- er.</p></abstract></profileDesc>
  </teiHeader>
  <text>
    <body>
      <div>
        <head n="1">Introduction</head>
        <p>A va- riety of low- carbon ports is low-carbon by de- sign <ref type="bibr" target="#b0">(Poe, 2001)</ref>.</p>
        <p>See <ref type="bibr">Moe and Poe (2005)</ref> and <ref type="bibr" target="#b9">Zoe (1999)</ref>.</p>
        <formula>x = y</formula>
      </div>
    </body>
    <back>
      <div type="acknowledgement"><p>We thank our funders.</p></div>
      <div type="references"><listBibl>
        <biblStruct xml:id="b0">
          <analytic><title level="a">Tides at work</title><author><persName><forename>A</forename><surname>Poe</surname></persName></author></analytic>
          <monogr><title level="j">Test Rev</title>
            <imprint><biblScope unit="volume">55</biblScope><biblScope unit="page" from="68" to="78"/><date when="2001"/></imprint>
          </monogr>
        </biblStruct>
        <biblStruct xml:id="b1">
          <monogr><title level="m">Harbour design</title>
            <author><persName><forename>B</forename><surname>Moe</surname></persName></author>
            <author><persName><forename>A</forename><surname>Poe</surname></persName></author>
            <idno>arXiv:0704.0001v2</idno><imprint><date when="2005-03"/></imprint>
          </monogr>
        </biblStruct>
      </listBibl></div>
    </back>
  </text>
</TEI>
