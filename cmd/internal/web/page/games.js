// Finds what the page knows of a game.

/**
 * @param {Setup} setup
 * @param {string | undefined} name
 */
export const infoOf = (setup, name) => setup.games.find((info) => info.game === name);

/**
 * Loads the script of a game's board, if it has one.
 * @param {GameInfo} info
 * @returns {Promise<Game | undefined>}
 */
export const scriptOf = async (info) => (info.playable ? import(`/boards/games/${info.game}.js`) : undefined);
