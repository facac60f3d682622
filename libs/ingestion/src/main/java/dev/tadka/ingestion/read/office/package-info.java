/** PDF, word processors' files, e-books and workbooks, through Apache Tika. */
@NullMarked
package dev.tadka.ingestion.read.office;

import org.jspecify.annotations.NullMarked;
