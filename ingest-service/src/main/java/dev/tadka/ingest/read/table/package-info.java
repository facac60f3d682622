/** CSV and TSV as spreadsheets save them. */
package dev.tadka.ingest.read.table;
