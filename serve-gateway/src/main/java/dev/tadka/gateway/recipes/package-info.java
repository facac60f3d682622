/** The routes that ask for a recipe. */
package dev.tadka.gateway.recipes;
