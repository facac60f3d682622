/**
 * Finds the recipe that a cook asked for, or says that nothing is near. Lucene narrows a corpus to a few hundred
 * {@link dev.tadka.cookbook.search.SearchCard cards}, and each of those is then judged against the request.
 */
@NullMarked
package dev.tadka.cookbook.search;

import org.jspecify.annotations.NullMarked;
