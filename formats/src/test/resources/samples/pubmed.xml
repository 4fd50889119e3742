<?xml version="1.0" encoding="UTF-8"?>
<PubmedArticleSet>
<PubmedArticle>
  <MedlineCitation><PMID Version="1">456</PMID>
    <Article>
      <Journal><JournalIssue><Volume>252</Volume><PubDate><Year>2020</Year></PubDate></JournalIssue><Title>J Test</Title></Journal>
      <ArticleTitle>Green ports</ArticleTitle>
      <Abstract><AbstractText Label="AIM">Ports can</AbstractText><AbstractText>be cleaner.</AbstractText></Abstract>
      <AuthorList>
        <Author><LastName>Doe</LastName><ForeName>Jane R</ForeName><Identifier Source="ORCID">0000-0002-1825-0097</Identifier>
          <AffiliationInfo><Affiliation>Department of Biology, Test University, Portsville.</Affiliation></AffiliationInfo></Author>
        <Author><LastName>Röe</LastName><ForeName>Karl</ForeName></Author>
      </AuthorList>
    </Article>
  </MedlineCitation>
  <PubmedData>
    <ArticleIdList><ArticleId IdType="doi">10.1000/AB</ArticleId></ArticleIdList>
    <ReferenceList><Reference><Citation>Test Rev. 2001 Jan;55(1):68-78</Citation>
      <ArticleIdList><ArticleId IdType="pubmed">123</ArticleId></ArticleIdList></Reference></ReferenceList>
  </PubmedData>
</PubmedArticle>
<PubmedArticle>
  <MedlineCitation><PMID>789</PMID><Article>
    <Journal><JournalIssue><PubDate><MedlineDate>Summer 2017</MedlineDate></PubDate></JournalIssue></Journal>
    <ArticleTitle>Diet of <i>Aquila</i> in winter</ArticleTitle>
  </Article></MedlineCitation>
</PubmedArticle>
</PubmedArticleSet>
