/** YAML as people save and type it. Jackson's own reader would turn an alias into its name. */
@NullMarked
package dev.tadka.yaml;

import org.jspecify.annotations.NullMarked;
