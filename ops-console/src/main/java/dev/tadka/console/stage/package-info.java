/** How the console reaches the services behind the five stages. */
package dev.tadka.console.stage;
