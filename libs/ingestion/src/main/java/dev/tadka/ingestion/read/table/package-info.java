/** CSV and TSV as spreadsheets save them. */
package dev.tadka.ingestion.read.table;
