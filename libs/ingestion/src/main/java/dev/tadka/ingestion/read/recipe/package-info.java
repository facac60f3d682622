/** What all formats share: the names of fields, lists in cells, and the checks that make a draft a recipe. */
package dev.tadka.ingestion.read.recipe;
