/** JSON, JSON Lines, JSON-LD and YAML, with the exports of Paprika and Mealie. */
package dev.tadka.ingestion.read.json;
