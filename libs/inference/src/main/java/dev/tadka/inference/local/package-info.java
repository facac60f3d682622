/** What a client of this install's own engines needs: their keys and presets, and adapters in a form that they take. */
package dev.tadka.inference.local;
