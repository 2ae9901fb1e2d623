const ENDINGS = ['ended', 'start-over'];

/** An ESLint rule. A caller that dropped a step's result would go on with a task that has ended. */
export const stepResultRule = {
  create(context) {
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();
    const membersOf = (type) => (type.isUnion() ? type.types : [type]);
    const isEnding = (type) => {
      const kind = type.getProperty('kind');
      return kind !== undefined && ENDINGS.includes(checker.getTypeOfSymbol(kind).value);
    };
    return {
      'ExpressionStatement > :matches(AwaitExpression, CallExpression, ChainExpression)'(node) {
        if (membersOf(services.getTypeAtLocation(node)).some(isEnding))
          context.report({ node, message: 'This may end the task or start it over. Pass the result on.' });
      },
    };
  },
};
