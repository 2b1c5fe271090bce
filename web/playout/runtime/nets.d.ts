/** The build writes this module: the address of each built-in game's net, by the game's name. */
declare const nets: Record<string, () => URL>;
export default nets;
