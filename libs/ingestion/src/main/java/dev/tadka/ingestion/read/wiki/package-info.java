/** MediaWiki exports and wikitext: recipes from cookbooks, and articles from Wikipedia. */
package dev.tadka.ingestion.read.wiki;
