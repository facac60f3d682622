<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Wikibooks</sitename>
    <base>https://en.wikibooks.org/wiki/Main_Page</base>
  </siteinfo>
  <page>
    <title>Cookbook:Crème de céleri</title>
    <ns>102</ns>
    <revision>
      <text xml:space="preserve">An older text.</text>
    </revision>
    <revision>
      <text xml:space="preserve">{{recipesummary|servings=4}}
== Ingredients ==
{| class="wikitable"
! Ingredient !! Count !! Volume !! Notes !! Baker's %
|-
| colspan="5" | '''Soup'''
|-
| celeriac || 1 || || peeled || 100%
|-
| [[Cookbook:Milk|milk]]
|
| ½ litre
|-
| butter || – || 2 tbsp&lt;ref&gt;Or more.&lt;/ref&gt;
|}
== Procedure ==
# Sauté the celeriac in the butter.
# Add the milk and simmer until soft.</text>
    </revision>
  </page>
</mediawiki>
