import { Converter, ReflectionKind } from 'typedoc';

/**
 * Names each module as users import it: `rpsls/src/node` becomes `@games/rpsls/node`.
 *
 * @param {import('typedoc').Application} app
 * @returns {void}
 */
export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (_, reflection) => {
    if (reflection.kindOf(ReflectionKind.Module)) {
      reflection.name = `@games/${reflection.name.replace('/src', '')}`;
    }
  });
}
